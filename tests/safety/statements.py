"""Stepping in before each statement that miner sends, at the driver, where none can pass unseen."""

import os
import signal
import sqlite3
import traceback
from contextlib import contextmanager

import psycopg
import pytest


@contextmanager
def before_each(action):
    """Calls action(text, driver's connection). Statements of the action itself are left alone."""
    is_acting = False

    def watched(method):
        def call(self, statement, *arguments, **options):
            nonlocal is_acting
            if not is_acting:
                is_acting = True
                try:
                    action(str(statement), getattr(self, "connection", self))
                finally:
                    is_acting = False
            return method(self, statement, *arguments, **options)

        return call

    class Cursor(sqlite3.Cursor):
        execute, executemany = watched(sqlite3.Cursor.execute), watched(sqlite3.Cursor.executemany)

    class Connection(sqlite3.Connection):
        def cursor(self):
            return Cursor(self)

        def execute(self, *arguments):
            return self.cursor().execute(*arguments)

        def executemany(self, *arguments):
            return self.cursor().executemany(*arguments)

    connect = sqlite3.connect
    with pytest.MonkeyPatch.context() as patch:
        for module in (sqlite3, sqlite3.dbapi2):
            patch.setattr(module, "connect", lambda *given, **named: connect(*given, **named, factory=Connection))
        for name in ("execute", "executemany", "copy"):
            patch.setattr(psycopg.Cursor, name, watched(getattr(psycopg.Cursor, name)))
        patch.setattr(psycopg.ServerCursor, "execute", watched(psycopg.ServerCursor.execute))
        yield


@contextmanager
def once_before(words, action):
    """Calls action() before the first statement that holds these words. There has to be one."""
    waiting = [action]
    with before_each(lambda text, _: waiting and words in text and waiting.pop()()):
        yield
    assert not waiting, f"no statement held {words!r}"


def die(*_):
    os.kill(os.getpid(), signal.SIGKILL)


def fork(work):
    """Starts a process, and returns a function that waits for its exit code. Far quicker than a new interpreter."""
    if not (child := os.fork()):
        try:
            signal.signal(signal.SIGALRM, signal.SIG_DFL)
            signal.alarm(120)
            work()
            os._exit(0)
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(1)
    return lambda: os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
