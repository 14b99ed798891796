"""A user's database with one table, `sales`, on each engine."""

import io
import os
import shutil
import sqlite3
import tempfile
import uuid
from contextlib import closing, contextmanager
from pathlib import Path

import numpy as np
import psycopg
from pyarrow import csv

from benchmarks.baskets import OrderLines
from benchmarks.files import cached, csv_file
from tests.postgres import Cluster

CREATE_INDEX = "CREATE INDEX sales_order_id ON sales (order_id)"


def columns_of(source, **types):
    kind = "TEXT" if source.text else "INTEGER"
    more = f", {source.columns.format(**types)}" if isinstance(source, OrderLines) else ""
    return f"order_id {kind} NOT NULL, product {kind} NOT NULL{more}"


class Database:
    def query(self, statement):
        with closing(self.connect()) as connection:
            return connection.execute(statement).fetchall()

    def execute(self, statement):
        with closing(self.connect()) as connection:
            connection.execute(statement)

    def add_column(self, name, kind, value):
        """Fill a new column of `sales`, and leave the table as compact as a fresh one."""
        self.execute(f"ALTER TABLE sales ADD COLUMN {name} {kind}")
        self.execute(f"UPDATE sales SET {name} = {value}")
        self.execute(self.compact)

    def append(self, chunks):
        """Add rows in one transaction."""
        with closing(self.connect()) as connection:
            connection.execute("BEGIN")
            for chunk in chunks:
                self.insert(connection, chunk)
            connection.execute("COMMIT")


class SqliteDatabase(Database):
    views = ""
    compact = "VACUUM"

    def __init__(self, path):
        self.url = str(path)

    def connect(self):
        return sqlite3.connect(self.url, isolation_level=None, timeout=600)

    def csv_client(self, query):
        return [shutil.which("sqlite3"), "-csv", "-header", self.url, query]

    def insert(self, connection, chunk):
        values = np.column_stack([column.to_numpy() for column in chunk.columns]).ravel().tolist()
        width = chunk.num_columns
        row = f"({','.join('?' * width)})"
        for start in range(0, len(values), 400 * width):
            some = values[start : start + 400 * width]
            connection.execute("INSERT INTO sales VALUES " + ",".join([row] * (len(some) // width)), some)

    def load(self, source):
        columns = columns_of(source, money="REAL", time="TEXT")
        if is_keyed := isinstance(source, OrderLines) and source.without_rowid:
            self.execute(f"CREATE TABLE sales ({columns}, PRIMARY KEY (order_id, product)) WITHOUT ROWID")
        else:
            self.execute(f"CREATE TABLE sales ({columns})")
        self.append(source.chunks())
        if not source.text and not is_keyed:
            self.execute(CREATE_INDEX)

    def settle(self):
        """Finish earlier writes, so that the next run does not pay for them."""
        with open(self.url, "rb") as file:
            os.fsync(file.fileno())


class PostgresDatabase(Database):
    views = "miner."
    compact = "VACUUM FULL ANALYZE sales"

    def __init__(self, url):
        self.url = url

    def connect(self):
        return psycopg.connect(self.url.replace("+psycopg", ""), autocommit=True)

    def csv_client(self, query):
        return [shutil.which("psql"), "--csv", "-X", "-c", query, self.url.replace("+psycopg", "")]

    def insert(self, connection, chunk):
        text = io.BytesIO()
        csv.write_csv(chunk, text, csv.WriteOptions(include_header=False))
        with connection.cursor().copy("COPY sales FROM STDIN (FORMAT csv)") as copy:
            copy.write(text.getbuffer())

    def load(self, source, work):
        columns = columns_of(source, money="numeric(8, 2)", time="timestamp")
        with self.connect() as connection:
            with connection.transaction():
                connection.execute(f"CREATE TABLE sales ({columns})")
                statement = "COPY sales FROM STDIN (FORMAT csv, HEADER, FREEZE)"
                with csv_file(work, source).open("rb") as file, connection.cursor().copy(statement) as copy:
                    shutil.copyfileobj(file, copy, 2**20)
            if not source.text:
                connection.execute(CREATE_INDEX)
            connection.execute("VACUUM ANALYZE sales")

    def settle(self):
        """Finish earlier writes, and end any query that a capped process left running."""
        self.execute(
            "SELECT pg_terminate_backend(pid, 30000) FROM pg_stat_activity"
            " WHERE datname = current_database() AND backend_type = 'client backend' AND pid <> pg_backend_pid()"
        )
        self.execute("CHECKPOINT")


class Sqlite:
    name = "sqlite"
    version = f"SQLite {sqlite3.sqlite_version}"

    def __init__(self, work):
        self.work = work

    @contextmanager
    def database(self, source=None):
        with tempfile.TemporaryDirectory(dir=self.work) as folder:
            path = Path(folder) / "shop.db"
            path.touch()
            if source:
                shutil.copyfile(cached(self.work, source, ".db", lambda new: SqliteDatabase(new).load(source)), path)
            database = SqliteDatabase(path)
            database.settle()
            yield database


class Postgres:
    name = "postgres"

    def __init__(self, cluster, work):
        self.cluster, self.work = cluster, work
        self.admin = PostgresDatabase(cluster.url())
        self.version = f"Postgres {self.admin.query('SHOW server_version')[0][0].split()[0]}"

    @contextmanager
    def database(self, source=None):
        name = f"shop_{uuid.uuid4().hex[:8]}"
        self.admin.execute(f"CREATE DATABASE {name}")
        try:
            database = PostgresDatabase(self.cluster.url(name))
            if source:
                database.load(source, self.work)
            database.settle()
            yield database
        finally:
            self.admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


@contextmanager
def start_engine(name, work):
    if name == "sqlite":
        yield Sqlite(work)
    else:
        with Cluster() as cluster:
            yield Postgres(cluster, work)
