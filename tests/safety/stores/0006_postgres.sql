SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA miner;
COMMENT ON SCHEMA miner IS 'created by miner';
CREATE FUNCTION miner.miner_track_2() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    SET extra_float_digits TO '1'
    SET "DateStyle" TO 'iso'
    AS $$DECLARE parts text[]; are_many boolean; ignored text; BEGIN IF TG_OP <> 'INSERT' THEN 
    BEGIN
        CASE TG_ARGV[0] WHEN '0' THEN parts := CASE num_nulls(OLD."basket") WHEN 0 THEN ARRAY[concat(OLD."basket") COLLATE "C"] END; END CASE;
    EXCEPTION WHEN OTHERS THEN
        parts := '{}';
    END;
    IF parts::text <> coalesce(current_setting('miner.last_key_23e6c71a9cd3df9b', true), '') THEN
        INSERT INTO "miner"."miner_store_change_log" (dataset_id, key_0, key_1, key_2, key_3) VALUES (2, parts[1], parts[2], parts[3], parts[4]);
        ignored := set_config('miner.last_key_23e6c71a9cd3df9b', parts::text, true);
    END IF; END IF; IF TG_OP <> 'DELETE' THEN 
    BEGIN
        CASE TG_ARGV[0] WHEN '0' THEN parts := CASE num_nulls(NEW."basket") WHEN 0 THEN ARRAY[concat(NEW."basket") COLLATE "C"] END; END CASE;
    EXCEPTION WHEN OTHERS THEN
        parts := '{}';
    END;
    IF parts::text <> coalesce(current_setting('miner.last_key_23e6c71a9cd3df9b', true), '') THEN
        INSERT INTO "miner"."miner_store_change_log" (dataset_id, key_0, key_1, key_2, key_3) VALUES (2, parts[1], parts[2], parts[3], parts[4]);
        ignored := set_config('miner.last_key_23e6c71a9cd3df9b', parts::text, true);
    END IF; END IF; RETURN NULL; END$$;
CREATE FUNCTION miner.miner_track_2_inserts() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    SET extra_float_digits TO '1'
    SET "DateStyle" TO 'iso'
    AS $$DECLARE parts text[]; are_many boolean; ignored text; BEGIN CASE TG_ARGV[0] 
    WHEN '0' THEN
        BEGIN
            SELECT CASE num_nulls(added."basket") WHEN 0 THEN ARRAY[concat(added."basket") COLLATE "C"] END INTO STRICT parts FROM inserted AS added;
        EXCEPTION
            WHEN no_data_found THEN RETURN NULL;
            WHEN too_many_rows THEN are_many := true;
            WHEN OTHERS THEN parts := '{}';
        END;
        IF are_many THEN
            INSERT INTO "miner"."miner_store_change_log" (dataset_id, key_0)
            SELECT DISTINCT 2, concat(added."basket") COLLATE "C" FROM inserted AS added WHERE num_nulls(added."basket") = 0;
            RETURN NULL;
        END IF; END CASE; 
    IF parts::text <> coalesce(current_setting('miner.last_key_23e6c71a9cd3df9b', true), '') THEN
        INSERT INTO "miner"."miner_store_change_log" (dataset_id, key_0, key_1, key_2, key_3) VALUES (2, parts[1], parts[2], parts[3], parts[4]);
        ignored := set_config('miner.last_key_23e6c71a9cd3df9b', parts::text, true);
    END IF; RETURN NULL; END$$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE miner.miner_store_batches (
    id integer NOT NULL,
    dataset_id integer NOT NULL,
    number integer NOT NULL,
    created_at timestamp with time zone NOT NULL,
    files json NOT NULL,
    row_count bigint NOT NULL,
    basket_count bigint NOT NULL,
    is_whole boolean DEFAULT true NOT NULL,
    numbering json
);
CREATE TABLE miner.miner_store_datasets (
    id integer NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    description json NOT NULL,
    source json NOT NULL,
    progress json NOT NULL,
    revision bigint NOT NULL,
    basket_count bigint,
    item_count bigint,
    item_tallies bytea NOT NULL
);
ALTER TABLE ONLY miner.miner_store_datasets ALTER COLUMN item_tallies SET STORAGE EXTERNAL;
CREATE TABLE miner.miner_store_items (
    id bigint NOT NULL,
    dataset_id integer NOT NULL,
    item text NOT NULL COLLATE pg_catalog."C",
    label text COLLATE pg_catalog."C"
);
CREATE TABLE miner.miner_store_rows (
    batch_id integer NOT NULL,
    basket text NOT NULL COLLATE pg_catalog."C",
    item_id bigint NOT NULL,
    moment bigint,
    amount bigint,
    customer text COLLATE pg_catalog."C",
    segments text COLLATE pg_catalog."C"
);
CREATE VIEW miner.miner_basket_items AS
 SELECT DISTINCT d.name AS dataset,
    r.basket,
    i.item
   FROM (((miner.miner_store_datasets d
     JOIN miner.miner_store_batches b ON ((b.dataset_id = d.id)))
     JOIN miner.miner_store_rows r ON ((r.batch_id = b.id)))
     JOIN miner.miner_store_items i ON ((i.id = r.item_id)));
CREATE VIEW miner.miner_items AS
 SELECT d.name AS dataset,
    i.item,
    COALESCE(i.label, i.item) AS label
   FROM (miner.miner_store_items i
     JOIN miner.miner_store_datasets d ON ((d.id = i.dataset_id)));
CREATE TABLE miner.miner_store_itemset_items (
    itemset_id bigint NOT NULL,
    item_id bigint NOT NULL
);
ALTER TABLE ONLY miner.miner_store_itemset_items ALTER COLUMN item_id SET (n_distinct=-0.1);
CREATE VIEW miner.miner_itemset_items AS
 SELECT x.itemset_id,
    i.item,
    COALESCE(i.label, i.item) AS label
   FROM (miner.miner_store_itemset_items x
     JOIN miner.miner_store_items i ON ((i.id = x.item_id)));
CREATE TABLE miner.miner_store_itemsets (
    id bigint NOT NULL,
    dataset_id integer NOT NULL,
    size integer NOT NULL,
    items text NOT NULL COLLATE pg_catalog."C",
    added_by integer
);
CREATE TABLE miner.miner_store_rulesets (
    id integer NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    dataset_id integer NOT NULL,
    latest_version_id integer NOT NULL,
    seen json NOT NULL,
    watch bytea,
    family_id integer,
    segment text COLLATE pg_catalog."C"
);
ALTER TABLE ONLY miner.miner_store_rulesets ALTER COLUMN watch SET STORAGE EXTERNAL;
CREATE TABLE miner.miner_store_version_itemsets (
    version_id integer NOT NULL,
    itemset_id bigint NOT NULL,
    support_count bigint NOT NULL,
    tie integer NOT NULL,
    value bigint
);
CREATE TABLE miner.miner_store_versions (
    id integer NOT NULL,
    ruleset_id integer NOT NULL,
    number integer NOT NULL,
    created_at timestamp with time zone NOT NULL,
    basket_count bigint NOT NULL,
    itemset_count bigint NOT NULL,
    rule_count bigint NOT NULL,
    baskets_added bigint NOT NULL,
    baskets_removed bigint NOT NULL,
    method text NOT NULL COLLATE pg_catalog."C",
    changes_found_by text NOT NULL COLLATE pg_catalog."C",
    verified boolean NOT NULL,
    settings json NOT NULL,
    later text COLLATE pg_catalog."C"
);
CREATE VIEW miner.miner_itemsets AS
 SELECT s.name AS ruleset,
    v.number AS version,
    t.id AS itemset_id,
    t.items,
    ( SELECT string_agg(COALESCE(i.label, i.item), ', '::text ORDER BY i.item) AS string_agg
           FROM (miner.miner_store_itemset_items x
             JOIN miner.miner_store_items i ON ((i.id = x.item_id)))
          WHERE (x.itemset_id = t.id)) AS labels,
    t.size,
    m.support_count,
    v.basket_count,
    ((m.support_count)::double precision / (v.basket_count)::double precision) AS support,
    ((m.value)::numeric * 0.0001) AS value,
    s.segment
   FROM (((miner.miner_store_rulesets s
     JOIN miner.miner_store_versions v ON ((v.id = s.latest_version_id)))
     JOIN miner.miner_store_version_itemsets m ON ((m.version_id = v.id)))
     JOIN miner.miner_store_itemsets t ON ((t.id = m.itemset_id)));
CREATE TABLE miner.miner_store_list_offers (
    list_id integer NOT NULL,
    offer integer NOT NULL,
    item_id bigint NOT NULL,
    rule_id text COLLATE pg_catalog."C",
    confidence double precision NOT NULL,
    lift double precision NOT NULL
);
CREATE TABLE miner.miner_store_list_places (
    list_id integer NOT NULL,
    key text NOT NULL COLLATE pg_catalog."C",
    place integer NOT NULL,
    offer integer NOT NULL
);
CREATE TABLE miner.miner_store_lists (
    id integer NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    ruleset_id integer NOT NULL,
    version integer NOT NULL,
    options json NOT NULL,
    digest text NOT NULL COLLATE pg_catalog."C"
);
CREATE VIEW miner.miner_recommendations AS
 SELECT l.name,
    s.name AS ruleset,
    l.version,
    p.key,
    p.place,
    i.item,
    COALESCE(i.label, i.item) AS label,
    o.rule_id,
    o.confidence,
    o.lift
   FROM ((((miner.miner_store_lists l
     JOIN miner.miner_store_rulesets s ON ((s.id = l.ruleset_id)))
     JOIN miner.miner_store_list_places p ON ((p.list_id = l.id)))
     JOIN miner.miner_store_list_offers o ON (((o.list_id = p.list_id) AND (o.offer = p.offer))))
     JOIN miner.miner_store_items i ON ((i.id = o.item_id)));
CREATE TABLE miner.miner_store_rules (
    id text NOT NULL COLLATE pg_catalog."C",
    dataset_id integer NOT NULL,
    antecedent_id bigint NOT NULL,
    consequent_id bigint NOT NULL,
    added_by integer
);
ALTER TABLE ONLY miner.miner_store_rules ALTER COLUMN antecedent_id SET (n_distinct=-0.2);
ALTER TABLE ONLY miner.miner_store_rules ALTER COLUMN consequent_id SET (n_distinct=-0.2);
CREATE TABLE miner.miner_store_version_rules (
    version_id integer NOT NULL,
    rule_id text NOT NULL COLLATE pg_catalog."C",
    support_count bigint NOT NULL,
    antecedent_count bigint NOT NULL,
    consequent_count bigint NOT NULL,
    tie integer NOT NULL,
    "position" integer NOT NULL,
    antecedent_value bigint,
    consequent_value bigint
);
CREATE VIEW miner.miner_rule_history AS
 SELECT s.name AS ruleset,
    v.number AS version,
    v.created_at,
    r.id AS rule_id,
    ( SELECT miner_store_itemsets.items
           FROM miner.miner_store_itemsets
          WHERE (miner_store_itemsets.id = r.antecedent_id)) AS antecedent,
    ( SELECT miner_store_itemsets.items
           FROM miner.miner_store_itemsets
          WHERE (miner_store_itemsets.id = r.consequent_id)) AS consequent,
    ( SELECT string_agg(COALESCE(i.label, i.item), ', '::text ORDER BY i.item) AS string_agg
           FROM (miner.miner_store_itemset_items x
             JOIN miner.miner_store_items i ON ((i.id = x.item_id)))
          WHERE (x.itemset_id = r.antecedent_id)) AS antecedent_label,
    ( SELECT string_agg(COALESCE(i.label, i.item), ', '::text ORDER BY i.item) AS string_agg
           FROM (miner.miner_store_itemset_items x
             JOIN miner.miner_store_items i ON ((i.id = x.item_id)))
          WHERE (x.itemset_id = r.consequent_id)) AS consequent_label,
    ( SELECT miner_store_itemsets.size
           FROM miner.miner_store_itemsets
          WHERE (miner_store_itemsets.id = r.antecedent_id)) AS antecedent_size,
    ( SELECT miner_store_itemsets.size
           FROM miner.miner_store_itemsets
          WHERE (miner_store_itemsets.id = r.consequent_id)) AS consequent_size,
    m.support_count,
    m.antecedent_count,
    m.consequent_count,
    v.basket_count,
    ((m.support_count)::double precision / NULLIF((v.basket_count)::double precision, (0)::double precision)) AS support,
    ((m.support_count)::double precision / NULLIF((m.antecedent_count)::double precision, (0)::double precision)) AS confidence,
    (((m.support_count)::double precision * (v.basket_count)::double precision) / NULLIF(((m.antecedent_count)::double precision * (m.consequent_count)::double precision), (0)::double precision)) AS lift,
    ((((m.support_count)::double precision * (v.basket_count)::double precision) - ((m.antecedent_count)::double precision * (m.consequent_count)::double precision)) / NULLIF(((v.basket_count)::double precision * (v.basket_count)::double precision), (0)::double precision)) AS leverage,
        CASE
            WHEN (v.later IS NULL) THEN (((m.antecedent_count)::double precision * ((v.basket_count)::double precision - (m.consequent_count)::double precision)) / NULLIF(((v.basket_count)::double precision * ((m.antecedent_count)::double precision - (m.support_count)::double precision)), (0)::double precision))
            ELSE NULL::double precision
        END AS conviction,
    ((((m.support_count)::double precision * (v.basket_count)::double precision) - ((m.antecedent_count)::double precision * (m.consequent_count)::double precision)) / NULLIF((v.basket_count)::double precision, (0)::double precision)) AS excess_baskets,
        CASE
            WHEN (v.later IS NULL) THEN ((m.support_count)::double precision / NULLIF((((m.antecedent_count)::double precision + (m.consequent_count)::double precision) - (m.support_count)::double precision), (0)::double precision))
            ELSE NULL::double precision
        END AS jaccard,
        CASE
            WHEN (v.later IS NULL) THEN (((m.support_count)::double precision * ((m.antecedent_count)::double precision + (m.consequent_count)::double precision)) / NULLIF((((2)::double precision * (m.antecedent_count)::double precision) * (m.consequent_count)::double precision), (0)::double precision))
            ELSE NULL::double precision
        END AS kulczynski,
        CASE
            WHEN (v.later IS NULL) THEN (abs(((m.antecedent_count)::double precision - (m.consequent_count)::double precision)) / NULLIF((((m.antecedent_count)::double precision + (m.consequent_count)::double precision) - (m.support_count)::double precision), (0)::double precision))
            ELSE NULL::double precision
        END AS imbalance,
        CASE
            WHEN (v.later IS NULL) THEN ((m.support_count)::double precision / NULLIF(
            CASE
                WHEN ((m.antecedent_count)::double precision > (m.consequent_count)::double precision) THEN (m.antecedent_count)::double precision
                ELSE (m.consequent_count)::double precision
            END, (0)::double precision))
            ELSE NULL::double precision
        END AS all_confidence,
        CASE
            WHEN (v.later IS NULL) THEN ((((m.support_count)::double precision * (v.basket_count)::double precision) - ((m.antecedent_count)::double precision * (m.consequent_count)::double precision)) / NULLIF(((m.antecedent_count)::double precision * ((v.basket_count)::double precision - (m.consequent_count)::double precision)), (0)::double precision))
            ELSE NULL::double precision
        END AS certainty,
        CASE
            WHEN (v.later IS NULL) THEN ((((m.support_count)::double precision * (v.basket_count)::double precision) - ((m.antecedent_count)::double precision * (m.consequent_count)::double precision)) / NULLIF(((m.antecedent_count)::double precision * (v.basket_count)::double precision), (0)::double precision))
            ELSE NULL::double precision
        END AS added_value,
        CASE
            WHEN (v.later IS NULL) THEN ((((m.support_count)::double precision * (v.basket_count)::double precision) - ((m.antecedent_count)::double precision * (m.consequent_count)::double precision)) / NULLIF(
            CASE
                WHEN ((((m.support_count)::double precision * (v.basket_count)::double precision) - ((m.antecedent_count)::double precision * (m.consequent_count)::double precision)) > (0)::double precision) THEN ((m.support_count)::double precision * ((v.basket_count)::double precision - (m.antecedent_count)::double precision))
                ELSE ((m.antecedent_count)::double precision * ((m.consequent_count)::double precision - (m.support_count)::double precision))
            END, (0)::double precision))
            ELSE NULL::double precision
        END AS zhang,
        CASE
            WHEN (v.later IS NULL) THEN (((m.support_count)::double precision * ((((v.basket_count)::double precision - (m.antecedent_count)::double precision) - (m.consequent_count)::double precision) + (m.support_count)::double precision)) / NULLIF((((m.antecedent_count)::double precision - (m.support_count)::double precision) * ((m.consequent_count)::double precision - (m.support_count)::double precision)), (0)::double precision))
            ELSE NULL::double precision
        END AS odds_ratio,
        CASE
            WHEN (v.later IS NULL) THEN ((((v.basket_count)::double precision * (((m.support_count)::double precision * (v.basket_count)::double precision) - ((m.antecedent_count)::double precision * (m.consequent_count)::double precision))) * (((m.support_count)::double precision * (v.basket_count)::double precision) - ((m.antecedent_count)::double precision * (m.consequent_count)::double precision))) / NULLIF(((((m.antecedent_count)::double precision * (m.consequent_count)::double precision) * ((v.basket_count)::double precision - (m.antecedent_count)::double precision)) * ((v.basket_count)::double precision - (m.consequent_count)::double precision)), (0)::double precision))
            ELSE NULL::double precision
        END AS chi_squared,
    (((m.antecedent_value + m.consequent_value))::numeric * 0.0001) AS value,
    ((m.antecedent_value)::numeric * 0.0001) AS antecedent_value,
    ((m.consequent_value)::numeric * 0.0001) AS consequent_value,
    s.segment,
    v.later
   FROM (((miner.miner_store_rulesets s
     JOIN miner.miner_store_versions v ON ((v.ruleset_id = s.id)))
     JOIN miner.miner_store_version_rules m ON ((m.version_id = v.id)))
     JOIN miner.miner_store_rules r ON ((r.id = m.rule_id)));
CREATE VIEW miner.miner_rule_items AS
 SELECT r.id AS rule_id,
        CASE
            WHEN (x.itemset_id = r.antecedent_id) THEN 'antecedent'::text
            ELSE 'consequent'::text
        END AS side,
    i.item,
    COALESCE(i.label, i.item) AS label
   FROM ((miner.miner_store_rules r
     JOIN miner.miner_store_itemset_items x ON (((x.itemset_id = r.antecedent_id) OR (x.itemset_id = r.consequent_id))))
     JOIN miner.miner_store_items i ON ((i.id = x.item_id)));
CREATE VIEW miner.miner_rules AS
 SELECT s.name AS ruleset,
    v.number AS version,
    v.created_at,
    r.id AS rule_id,
    ( SELECT miner_store_itemsets.items
           FROM miner.miner_store_itemsets
          WHERE (miner_store_itemsets.id = r.antecedent_id)) AS antecedent,
    ( SELECT miner_store_itemsets.items
           FROM miner.miner_store_itemsets
          WHERE (miner_store_itemsets.id = r.consequent_id)) AS consequent,
    ( SELECT string_agg(COALESCE(i.label, i.item), ', '::text ORDER BY i.item) AS string_agg
           FROM (miner.miner_store_itemset_items x
             JOIN miner.miner_store_items i ON ((i.id = x.item_id)))
          WHERE (x.itemset_id = r.antecedent_id)) AS antecedent_label,
    ( SELECT string_agg(COALESCE(i.label, i.item), ', '::text ORDER BY i.item) AS string_agg
           FROM (miner.miner_store_itemset_items x
             JOIN miner.miner_store_items i ON ((i.id = x.item_id)))
          WHERE (x.itemset_id = r.consequent_id)) AS consequent_label,
    ( SELECT miner_store_itemsets.size
           FROM miner.miner_store_itemsets
          WHERE (miner_store_itemsets.id = r.antecedent_id)) AS antecedent_size,
    ( SELECT miner_store_itemsets.size
           FROM miner.miner_store_itemsets
          WHERE (miner_store_itemsets.id = r.consequent_id)) AS consequent_size,
    m.support_count,
    m.antecedent_count,
    m.consequent_count,
    v.basket_count,
    ((m.support_count)::double precision / NULLIF((v.basket_count)::double precision, (0)::double precision)) AS support,
    ((m.support_count)::double precision / NULLIF((m.antecedent_count)::double precision, (0)::double precision)) AS confidence,
    (((m.support_count)::double precision * (v.basket_count)::double precision) / NULLIF(((m.antecedent_count)::double precision * (m.consequent_count)::double precision), (0)::double precision)) AS lift,
    ((((m.support_count)::double precision * (v.basket_count)::double precision) - ((m.antecedent_count)::double precision * (m.consequent_count)::double precision)) / NULLIF(((v.basket_count)::double precision * (v.basket_count)::double precision), (0)::double precision)) AS leverage,
        CASE
            WHEN (v.later IS NULL) THEN (((m.antecedent_count)::double precision * ((v.basket_count)::double precision - (m.consequent_count)::double precision)) / NULLIF(((v.basket_count)::double precision * ((m.antecedent_count)::double precision - (m.support_count)::double precision)), (0)::double precision))
            ELSE NULL::double precision
        END AS conviction,
    ((((m.support_count)::double precision * (v.basket_count)::double precision) - ((m.antecedent_count)::double precision * (m.consequent_count)::double precision)) / NULLIF((v.basket_count)::double precision, (0)::double precision)) AS excess_baskets,
        CASE
            WHEN (v.later IS NULL) THEN ((m.support_count)::double precision / NULLIF((((m.antecedent_count)::double precision + (m.consequent_count)::double precision) - (m.support_count)::double precision), (0)::double precision))
            ELSE NULL::double precision
        END AS jaccard,
        CASE
            WHEN (v.later IS NULL) THEN (((m.support_count)::double precision * ((m.antecedent_count)::double precision + (m.consequent_count)::double precision)) / NULLIF((((2)::double precision * (m.antecedent_count)::double precision) * (m.consequent_count)::double precision), (0)::double precision))
            ELSE NULL::double precision
        END AS kulczynski,
        CASE
            WHEN (v.later IS NULL) THEN (abs(((m.antecedent_count)::double precision - (m.consequent_count)::double precision)) / NULLIF((((m.antecedent_count)::double precision + (m.consequent_count)::double precision) - (m.support_count)::double precision), (0)::double precision))
            ELSE NULL::double precision
        END AS imbalance,
        CASE
            WHEN (v.later IS NULL) THEN ((m.support_count)::double precision / NULLIF(
            CASE
                WHEN ((m.antecedent_count)::double precision > (m.consequent_count)::double precision) THEN (m.antecedent_count)::double precision
                ELSE (m.consequent_count)::double precision
            END, (0)::double precision))
            ELSE NULL::double precision
        END AS all_confidence,
        CASE
            WHEN (v.later IS NULL) THEN ((((m.support_count)::double precision * (v.basket_count)::double precision) - ((m.antecedent_count)::double precision * (m.consequent_count)::double precision)) / NULLIF(((m.antecedent_count)::double precision * ((v.basket_count)::double precision - (m.consequent_count)::double precision)), (0)::double precision))
            ELSE NULL::double precision
        END AS certainty,
        CASE
            WHEN (v.later IS NULL) THEN ((((m.support_count)::double precision * (v.basket_count)::double precision) - ((m.antecedent_count)::double precision * (m.consequent_count)::double precision)) / NULLIF(((m.antecedent_count)::double precision * (v.basket_count)::double precision), (0)::double precision))
            ELSE NULL::double precision
        END AS added_value,
        CASE
            WHEN (v.later IS NULL) THEN ((((m.support_count)::double precision * (v.basket_count)::double precision) - ((m.antecedent_count)::double precision * (m.consequent_count)::double precision)) / NULLIF(
            CASE
                WHEN ((((m.support_count)::double precision * (v.basket_count)::double precision) - ((m.antecedent_count)::double precision * (m.consequent_count)::double precision)) > (0)::double precision) THEN ((m.support_count)::double precision * ((v.basket_count)::double precision - (m.antecedent_count)::double precision))
                ELSE ((m.antecedent_count)::double precision * ((m.consequent_count)::double precision - (m.support_count)::double precision))
            END, (0)::double precision))
            ELSE NULL::double precision
        END AS zhang,
        CASE
            WHEN (v.later IS NULL) THEN (((m.support_count)::double precision * ((((v.basket_count)::double precision - (m.antecedent_count)::double precision) - (m.consequent_count)::double precision) + (m.support_count)::double precision)) / NULLIF((((m.antecedent_count)::double precision - (m.support_count)::double precision) * ((m.consequent_count)::double precision - (m.support_count)::double precision)), (0)::double precision))
            ELSE NULL::double precision
        END AS odds_ratio,
        CASE
            WHEN (v.later IS NULL) THEN ((((v.basket_count)::double precision * (((m.support_count)::double precision * (v.basket_count)::double precision) - ((m.antecedent_count)::double precision * (m.consequent_count)::double precision))) * (((m.support_count)::double precision * (v.basket_count)::double precision) - ((m.antecedent_count)::double precision * (m.consequent_count)::double precision))) / NULLIF(((((m.antecedent_count)::double precision * (m.consequent_count)::double precision) * ((v.basket_count)::double precision - (m.antecedent_count)::double precision)) * ((v.basket_count)::double precision - (m.consequent_count)::double precision)), (0)::double precision))
            ELSE NULL::double precision
        END AS chi_squared,
    (((m.antecedent_value + m.consequent_value))::numeric * 0.0001) AS value,
    ((m.antecedent_value)::numeric * 0.0001) AS antecedent_value,
    ((m.consequent_value)::numeric * 0.0001) AS consequent_value,
    s.segment,
    v.later
   FROM (((miner.miner_store_rulesets s
     JOIN miner.miner_store_versions v ON ((v.id = s.latest_version_id)))
     JOIN miner.miner_store_version_rules m ON ((m.version_id = v.id)))
     JOIN miner.miner_store_rules r ON ((r.id = m.rule_id)));
CREATE TABLE miner.miner_store_baskets (
    dataset_id integer NOT NULL,
    key text NOT NULL COLLATE pg_catalog."C",
    born integer NOT NULL,
    died integer NOT NULL,
    changed integer NOT NULL,
    size integer NOT NULL,
    moment bigint NOT NULL,
    items integer[] NOT NULL,
    amounts bigint[],
    customer text COLLATE pg_catalog."C",
    segments text COLLATE pg_catalog."C"
);
CREATE TABLE miner.miner_store_batch_labels (
    batch_id integer NOT NULL,
    item text NOT NULL COLLATE pg_catalog."C",
    label text NOT NULL COLLATE pg_catalog."C",
    row_count bigint NOT NULL
);
ALTER TABLE ONLY miner.miner_store_batch_labels REPLICA IDENTITY FULL;
CREATE SEQUENCE miner.miner_store_batches_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE miner.miner_store_batches_id_seq OWNED BY miner.miner_store_batches.id;
CREATE TABLE miner.miner_store_change_log (
    id bigint NOT NULL,
    dataset_id integer NOT NULL,
    key_0 text,
    key_1 text,
    key_2 text,
    key_3 text
);
CREATE SEQUENCE miner.miner_store_change_log_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE miner.miner_store_change_log_id_seq OWNED BY miner.miner_store_change_log.id;
CREATE SEQUENCE miner.miner_store_datasets_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE miner.miner_store_datasets_id_seq OWNED BY miner.miner_store_datasets.id;
CREATE TABLE miner.miner_store_families (
    id integer NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    dataset_id integer NOT NULL,
    segment_name text NOT NULL COLLATE pg_catalog."C",
    min_baskets bigint NOT NULL,
    settings json NOT NULL
);
CREATE SEQUENCE miner.miner_store_families_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE miner.miner_store_families_id_seq OWNED BY miner.miner_store_families.id;
CREATE TABLE miner.miner_store_groups (
    dataset_id integer NOT NULL,
    level text NOT NULL COLLATE pg_catalog."C",
    item text NOT NULL COLLATE pg_catalog."C",
    value text NOT NULL COLLATE pg_catalog."C"
);
ALTER TABLE ONLY miner.miner_store_groups REPLICA IDENTITY FULL;
CREATE SEQUENCE miner.miner_store_lists_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE miner.miner_store_lists_id_seq OWNED BY miner.miner_store_lists.id;
CREATE TABLE miner.miner_store_migration (
    version_num character varying(32) NOT NULL
);
CREATE SEQUENCE miner.miner_store_rulesets_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE miner.miner_store_rulesets_id_seq OWNED BY miner.miner_store_rulesets.id;
CREATE TABLE miner.miner_store_segment_tallies (
    segment_id integer NOT NULL,
    item integer NOT NULL,
    basket_count integer NOT NULL
);
CREATE TABLE miner.miner_store_segments (
    id integer NOT NULL,
    dataset_id integer NOT NULL,
    basket_count bigint NOT NULL,
    live_count bigint NOT NULL,
    entry_count bigint NOT NULL,
    largest bigint NOT NULL,
    changed bigint NOT NULL,
    oldest bigint NOT NULL,
    newest bigint NOT NULL,
    first_key bytea NOT NULL,
    last_key bytea NOT NULL,
    fingerprints bytea NOT NULL,
    lifetimes bytea NOT NULL,
    times bytea NOT NULL,
    sizes bytea NOT NULL,
    items bytea NOT NULL,
    keys bytea NOT NULL,
    segments bytea
);
ALTER TABLE ONLY miner.miner_store_segments ALTER COLUMN fingerprints SET STORAGE EXTERNAL;
ALTER TABLE ONLY miner.miner_store_segments ALTER COLUMN lifetimes SET STORAGE EXTERNAL;
ALTER TABLE ONLY miner.miner_store_segments ALTER COLUMN times SET STORAGE EXTERNAL;
ALTER TABLE ONLY miner.miner_store_segments ALTER COLUMN sizes SET STORAGE EXTERNAL;
ALTER TABLE ONLY miner.miner_store_segments ALTER COLUMN items SET STORAGE EXTERNAL;
ALTER TABLE ONLY miner.miner_store_segments ALTER COLUMN keys SET STORAGE EXTERNAL;
CREATE SEQUENCE miner.miner_store_segments_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE miner.miner_store_segments_id_seq OWNED BY miner.miner_store_segments.id;
CREATE TABLE miner.miner_store_tags (
    ruleset_id integer NOT NULL,
    tag text NOT NULL COLLATE pg_catalog."C",
    version_id integer NOT NULL
);
CREATE TABLE miner.miner_store_version_items (
    version_id integer NOT NULL,
    counts bytea NOT NULL
);
CREATE SEQUENCE miner.miner_store_versions_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE miner.miner_store_versions_id_seq OWNED BY miner.miner_store_versions.id;
CREATE VIEW miner.miner_versions AS
 SELECT d.name AS dataset,
    s.name AS ruleset,
    v.number AS version,
    v.created_at,
    v.basket_count,
    v.itemset_count,
    v.rule_count,
    v.method,
    v.changes_found_by,
    v.verified,
    v.baskets_added,
    v.baskets_removed,
    (v.settings)::text AS settings,
    ( SELECT string_agg(t.tag, ', '::text ORDER BY t.tag) AS string_agg
           FROM miner.miner_store_tags t
          WHERE (t.version_id = v.id)) AS tags,
    s.segment,
    v.later
   FROM ((miner.miner_store_versions v
     JOIN miner.miner_store_rulesets s ON ((s.id = v.ruleset_id)))
     JOIN miner.miner_store_datasets d ON ((d.id = s.dataset_id)));
CREATE TABLE public.lines (
    basket integer,
    item text
);
CREATE TABLE public.products (
    id text,
    name text,
    kind text
);
ALTER TABLE ONLY miner.miner_store_batches ALTER COLUMN id SET DEFAULT nextval('miner.miner_store_batches_id_seq'::regclass);
ALTER TABLE ONLY miner.miner_store_change_log ALTER COLUMN id SET DEFAULT nextval('miner.miner_store_change_log_id_seq'::regclass);
ALTER TABLE ONLY miner.miner_store_datasets ALTER COLUMN id SET DEFAULT nextval('miner.miner_store_datasets_id_seq'::regclass);
ALTER TABLE ONLY miner.miner_store_families ALTER COLUMN id SET DEFAULT nextval('miner.miner_store_families_id_seq'::regclass);
ALTER TABLE ONLY miner.miner_store_lists ALTER COLUMN id SET DEFAULT nextval('miner.miner_store_lists_id_seq'::regclass);
ALTER TABLE ONLY miner.miner_store_rulesets ALTER COLUMN id SET DEFAULT nextval('miner.miner_store_rulesets_id_seq'::regclass);
ALTER TABLE ONLY miner.miner_store_segments ALTER COLUMN id SET DEFAULT nextval('miner.miner_store_segments_id_seq'::regclass);
ALTER TABLE ONLY miner.miner_store_versions ALTER COLUMN id SET DEFAULT nextval('miner.miner_store_versions_id_seq'::regclass);
INSERT INTO miner.miner_store_baskets VALUES (1, '1', 1, 2147483647, 1, 2, -9223372036854775808, '{0,1}', NULL, NULL, NULL);
INSERT INTO miner.miner_store_baskets VALUES (1, '2', 1, 2147483647, 1, 3, -9223372036854775808, '{0,1,2}', NULL, NULL, NULL);
INSERT INTO miner.miner_store_baskets VALUES (1, '3', 1, 2147483647, 1, 2, -9223372036854775808, '{0,2}', NULL, NULL, NULL);
INSERT INTO miner.miner_store_baskets VALUES (1, '4', 1, 2147483647, 1, 1, -9223372036854775808, '{1}', NULL, NULL, NULL);
INSERT INTO miner.miner_store_baskets VALUES (1, '5', 1, 2147483647, 1, 3, -9223372036854775808, '{0,1,2}', NULL, NULL, NULL);
INSERT INTO miner.miner_store_baskets VALUES (2, '1', 2, 2147483647, 2, 2, -9223372036854775808, '{0,1}', NULL, NULL, NULL);
INSERT INTO miner.miner_store_baskets VALUES (2, '2', 2, 2147483647, 2, 3, -9223372036854775808, '{0,1,2}', NULL, NULL, NULL);
INSERT INTO miner.miner_store_baskets VALUES (2, '3', 2, 2147483647, 2, 2, -9223372036854775808, '{0,2}', NULL, NULL, NULL);
INSERT INTO miner.miner_store_baskets VALUES (2, '4', 2, 2147483647, 2, 1, -9223372036854775808, '{1}', NULL, NULL, NULL);
INSERT INTO miner.miner_store_baskets VALUES (2, '5', 2, 2147483647, 2, 3, -9223372036854775808, '{0,1,2}', NULL, NULL, NULL);
INSERT INTO miner.miner_store_baskets VALUES (1, '6', 2, 2147483647, 2, 2, -9223372036854775808, '{0,5}', NULL, NULL, NULL);
INSERT INTO miner.miner_store_baskets VALUES (1, '7', 2, 2147483647, 2, 2, -9223372036854775808, '{1,2}', NULL, NULL, NULL);
INSERT INTO miner.miner_store_baskets VALUES (2, '6', 4, 2147483647, 4, 2, -9223372036854775808, '{0,5}', NULL, NULL, NULL);
INSERT INTO miner.miner_store_baskets VALUES (2, '7', 4, 2147483647, 4, 2, -9223372036854775808, '{1,2}', NULL, NULL, NULL);
INSERT INTO miner.miner_store_batches VALUES (1, 1, 1, '2026-12-26 12:27:29.093516+00', '{"f9363ad3b3e9f316964ef232ffa82ce42be3c9708d934510a34077e7ac906a78": "the list of baskets"}', 5, 5, true, '{"f9363ad3b3e9f316964ef232ffa82ce42be3c9708d934510a34077e7ac906a78": [1, 5]}');
INSERT INTO miner.miner_store_batches VALUES (2, 1, 2, '2026-12-26 12:27:30.626823+00', '{"173248ffedecaee2c0a034249779e675f4364ab0115d4af299555ffa53dff520": "the list of baskets"}', 2, 2, true, '{"173248ffedecaee2c0a034249779e675f4364ab0115d4af299555ffa53dff520": [6, 7]}');
INSERT INTO miner.miner_store_change_log VALUES (3, 2, '8', NULL, NULL, NULL);
INSERT INTO miner.miner_store_datasets VALUES (2, 'tracked', '{"layout": "long", "basket": ["basket"], "item": "item", "items": null, "column": [], "exclude_column": [], "where": null, "ignore_item": [], "null": [], "fold_case": false, "max_basket_size": null, "bin": [], "label": null, "labels": "SELECT id, name FROM products", "groups": ["kind=SELECT id, kind FROM products"], "time": null, "keep_last": null, "encoding": null, "names_encoding": null, "delimiter": null, "sheet": null, "skip_rows": 0, "no_header": false, "column_names": [], "skip_columns": 0, "fill_down": [], "value": null, "customer": null, "segment": [], "header": ["basket", "item"], "edges": {}, "given_labels": {}, "given_groups": {}}', '{"table": "lines", "query": null, "url": null, "track": ["lines.basket"], "cursor": null, "overlap": null}', '{"found_by": "triggers", "last_batch": 0, "last_key": 0, "signature": "2e1f6e64433bcc3abf1a579c857c7fa14c06370f4ee3ef57d9428c18cd571be3", "cursor": null, "states": null, "in_place": true, "by_default": true, "kept_since": 1, "horizon": -9223372036854775808, "labels_digest": "3a7c071e0baabd2897a8cb966676565d9e3dca5e44ce666177c52e5975e2dd46 6", "key_types": ["integer"]}', 4, 7, 4, '\x050000000000000005000000000000000400000000000000000000000000000000000000000000000100000000000000');
INSERT INTO miner.miner_store_datasets VALUES (1, 'ingested', '{"layout": "baskets", "basket": [], "item": null, "items": null, "column": [], "exclude_column": [], "where": null, "ignore_item": [], "null": [], "fold_case": false, "max_basket_size": null, "bin": [], "label": null, "labels": "SELECT id, name FROM products", "groups": ["kind=SELECT id, kind FROM products"], "time": null, "keep_last": null, "encoding": null, "names_encoding": null, "delimiter": null, "sheet": null, "skip_rows": 0, "no_header": false, "column_names": [], "skip_columns": 0, "fill_down": [], "value": null, "customer": null, "segment": [], "header": [], "edges": {}, "given_labels": {}, "given_groups": {}}', '{}', '{"found_by": "batches", "last_batch": 2, "last_key": 7, "signature": null, "cursor": null, "states": null, "in_place": true, "by_default": true, "kept_since": 1, "horizon": -9223372036854775808, "labels_digest": "3a7c071e0baabd2897a8cb966676565d9e3dca5e44ce666177c52e5975e2dd46 6", "key_types": null}', 2, 7, 4, '\x050000000000000005000000000000000400000000000000000000000000000000000000000000000100000000000000');
INSERT INTO miner.miner_store_groups VALUES (1, 'kind', 'a', 'drink');
INSERT INTO miner.miner_store_groups VALUES (1, 'kind', 'b', 'food');
INSERT INTO miner.miner_store_groups VALUES (1, 'kind', 'c', 'food');
INSERT INTO miner.miner_store_groups VALUES (1, 'kind', 'd', 'drink');
INSERT INTO miner.miner_store_groups VALUES (2, 'kind', 'a', 'drink');
INSERT INTO miner.miner_store_groups VALUES (2, 'kind', 'b', 'food');
INSERT INTO miner.miner_store_groups VALUES (2, 'kind', 'c', 'food');
INSERT INTO miner.miner_store_groups VALUES (2, 'kind', 'd', 'drink');
INSERT INTO miner.miner_store_items VALUES (4294967296, 1, 'a', 'Ale');
INSERT INTO miner.miner_store_items VALUES (4294967297, 1, 'b', 'Brie');
INSERT INTO miner.miner_store_items VALUES (4294967298, 1, 'c', 'Crème');
INSERT INTO miner.miner_store_items VALUES (4294967299, 1, 'kind=drink', NULL);
INSERT INTO miner.miner_store_items VALUES (4294967300, 1, 'kind=food', NULL);
INSERT INTO miner.miner_store_items VALUES (8589934592, 2, 'a', 'Ale');
INSERT INTO miner.miner_store_items VALUES (8589934593, 2, 'b', 'Brie');
INSERT INTO miner.miner_store_items VALUES (8589934594, 2, 'c', 'Crème');
INSERT INTO miner.miner_store_items VALUES (8589934595, 2, 'kind=drink', NULL);
INSERT INTO miner.miner_store_items VALUES (8589934596, 2, 'kind=food', NULL);
INSERT INTO miner.miner_store_items VALUES (4294967301, 1, 'd', 'Dram');
INSERT INTO miner.miner_store_items VALUES (8589934597, 2, 'd', 'Dram');
INSERT INTO miner.miner_store_itemset_items VALUES (60934380904985119, 4294967296);
INSERT INTO miner.miner_store_itemset_items VALUES (60934380904985119, 4294967297);
INSERT INTO miner.miner_store_itemset_items VALUES (388933362172922493, 4294967296);
INSERT INTO miner.miner_store_itemset_items VALUES (388933362172922493, 4294967297);
INSERT INTO miner.miner_store_itemset_items VALUES (388933362172922493, 4294967298);
INSERT INTO miner.miner_store_itemset_items VALUES (2662400440079317418, 4294967297);
INSERT INTO miner.miner_store_itemset_items VALUES (2784852559855781146, 4294967298);
INSERT INTO miner.miner_store_itemset_items VALUES (5080876610942961962, 4294967296);
INSERT INTO miner.miner_store_itemset_items VALUES (5514253301438471497, 4294967297);
INSERT INTO miner.miner_store_itemset_items VALUES (5514253301438471497, 4294967298);
INSERT INTO miner.miner_store_itemset_items VALUES (7249445277335980085, 4294967296);
INSERT INTO miner.miner_store_itemset_items VALUES (7249445277335980085, 4294967298);
INSERT INTO miner.miner_store_itemset_items VALUES (3026417002844767187, 4294967299);
INSERT INTO miner.miner_store_itemset_items VALUES (4908155481869581088, 4294967300);
INSERT INTO miner.miner_store_itemset_items VALUES (4991845888073317485, 4294967299);
INSERT INTO miner.miner_store_itemset_items VALUES (4991845888073317485, 4294967300);
INSERT INTO miner.miner_store_itemset_items VALUES (136462063834247634, 8589934594);
INSERT INTO miner.miner_store_itemset_items VALUES (2716962256603660045, 8589934593);
INSERT INTO miner.miner_store_itemset_items VALUES (2803968562964084882, 8589934593);
INSERT INTO miner.miner_store_itemset_items VALUES (2803968562964084882, 8589934594);
INSERT INTO miner.miner_store_itemset_items VALUES (6285808068257711186, 8589934592);
INSERT INTO miner.miner_store_itemset_items VALUES (6285808068257711186, 8589934593);
INSERT INTO miner.miner_store_itemset_items VALUES (7094775902078016858, 8589934592);
INSERT INTO miner.miner_store_itemset_items VALUES (7898726105106568907, 8589934592);
INSERT INTO miner.miner_store_itemset_items VALUES (7898726105106568907, 8589934594);
INSERT INTO miner.miner_store_itemset_items VALUES (8695241069326770110, 8589934592);
INSERT INTO miner.miner_store_itemset_items VALUES (8695241069326770110, 8589934593);
INSERT INTO miner.miner_store_itemset_items VALUES (8695241069326770110, 8589934594);
INSERT INTO miner.miner_store_itemset_items VALUES (3835176043033375559, 8589934595);
INSERT INTO miner.miner_store_itemset_items VALUES (3835176043033375559, 8589934596);
INSERT INTO miner.miner_store_itemset_items VALUES (5554786987700050365, 8589934596);
INSERT INTO miner.miner_store_itemset_items VALUES (6791697252492799461, 8589934595);
INSERT INTO miner.miner_store_itemset_items VALUES (6798927092310852014, 4294967296);
INSERT INTO miner.miner_store_itemset_items VALUES (6798927092310852014, 4294967301);
INSERT INTO miner.miner_store_itemset_items VALUES (6802712102814155139, 4294967301);
INSERT INTO miner.miner_store_itemset_items VALUES (2365609163437400523, 8589934592);
INSERT INTO miner.miner_store_itemset_items VALUES (2365609163437400523, 8589934597);
INSERT INTO miner.miner_store_itemset_items VALUES (3451488152283107242, 8589934597);
INSERT INTO miner.miner_store_itemsets VALUES (60934380904985119, 1, 2, 'a, b', 1);
INSERT INTO miner.miner_store_itemsets VALUES (388933362172922493, 1, 3, 'a, b, c', 1);
INSERT INTO miner.miner_store_itemsets VALUES (2662400440079317418, 1, 1, 'b', 1);
INSERT INTO miner.miner_store_itemsets VALUES (2784852559855781146, 1, 1, 'c', 1);
INSERT INTO miner.miner_store_itemsets VALUES (5080876610942961962, 1, 1, 'a', 1);
INSERT INTO miner.miner_store_itemsets VALUES (5514253301438471497, 1, 2, 'b, c', 1);
INSERT INTO miner.miner_store_itemsets VALUES (7249445277335980085, 1, 2, 'a, c', 1);
INSERT INTO miner.miner_store_itemsets VALUES (3026417002844767187, 1, 1, 'kind=drink', 2);
INSERT INTO miner.miner_store_itemsets VALUES (4908155481869581088, 1, 1, 'kind=food', 2);
INSERT INTO miner.miner_store_itemsets VALUES (4991845888073317485, 1, 2, 'kind=drink, kind=food', 2);
INSERT INTO miner.miner_store_itemsets VALUES (136462063834247634, 2, 1, 'c', 3);
INSERT INTO miner.miner_store_itemsets VALUES (2716962256603660045, 2, 1, 'b', 3);
INSERT INTO miner.miner_store_itemsets VALUES (2803968562964084882, 2, 2, 'b, c', 3);
INSERT INTO miner.miner_store_itemsets VALUES (6285808068257711186, 2, 2, 'a, b', 3);
INSERT INTO miner.miner_store_itemsets VALUES (7094775902078016858, 2, 1, 'a', 3);
INSERT INTO miner.miner_store_itemsets VALUES (7898726105106568907, 2, 2, 'a, c', 3);
INSERT INTO miner.miner_store_itemsets VALUES (8695241069326770110, 2, 3, 'a, b, c', 3);
INSERT INTO miner.miner_store_itemsets VALUES (3835176043033375559, 2, 2, 'kind=drink, kind=food', 4);
INSERT INTO miner.miner_store_itemsets VALUES (5554786987700050365, 2, 1, 'kind=food', 4);
INSERT INTO miner.miner_store_itemsets VALUES (6791697252492799461, 2, 1, 'kind=drink', 4);
INSERT INTO miner.miner_store_itemsets VALUES (6798927092310852014, 1, 2, 'a, d', 5);
INSERT INTO miner.miner_store_itemsets VALUES (6802712102814155139, 1, 1, 'd', 5);
INSERT INTO miner.miner_store_itemsets VALUES (2365609163437400523, 2, 2, 'a, d', 7);
INSERT INTO miner.miner_store_itemsets VALUES (3451488152283107242, 2, 1, 'd', 7);
INSERT INTO miner.miner_store_migration VALUES ('0006');
INSERT INTO miner.miner_store_rows VALUES (1, '1', 4294967296, NULL, NULL, NULL, NULL);
INSERT INTO miner.miner_store_rows VALUES (1, '1', 4294967297, NULL, NULL, NULL, NULL);
INSERT INTO miner.miner_store_rows VALUES (1, '2', 4294967296, NULL, NULL, NULL, NULL);
INSERT INTO miner.miner_store_rows VALUES (1, '2', 4294967297, NULL, NULL, NULL, NULL);
INSERT INTO miner.miner_store_rows VALUES (1, '2', 4294967298, NULL, NULL, NULL, NULL);
INSERT INTO miner.miner_store_rows VALUES (1, '3', 4294967296, NULL, NULL, NULL, NULL);
INSERT INTO miner.miner_store_rows VALUES (1, '3', 4294967298, NULL, NULL, NULL, NULL);
INSERT INTO miner.miner_store_rows VALUES (1, '4', 4294967297, NULL, NULL, NULL, NULL);
INSERT INTO miner.miner_store_rows VALUES (1, '5', 4294967296, NULL, NULL, NULL, NULL);
INSERT INTO miner.miner_store_rows VALUES (1, '5', 4294967297, NULL, NULL, NULL, NULL);
INSERT INTO miner.miner_store_rows VALUES (1, '5', 4294967298, NULL, NULL, NULL, NULL);
INSERT INTO miner.miner_store_rows VALUES (2, '6', 4294967296, NULL, NULL, NULL, NULL);
INSERT INTO miner.miner_store_rows VALUES (2, '6', 4294967301, NULL, NULL, NULL, NULL);
INSERT INTO miner.miner_store_rows VALUES (2, '7', 4294967297, NULL, NULL, NULL, NULL);
INSERT INTO miner.miner_store_rows VALUES (2, '7', 4294967298, NULL, NULL, NULL, NULL);
INSERT INTO miner.miner_store_rules VALUES ('c06c4e9e34be6ad0', 1, 60934380904985119, 2784852559855781146, 1);
INSERT INTO miner.miner_store_rules VALUES ('d27921265ae08328', 1, 2662400440079317418, 5080876610942961962, 1);
INSERT INTO miner.miner_store_rules VALUES ('d2794c5a416af2b3', 1, 2662400440079317418, 7249445277335980085, 1);
INSERT INTO miner.miner_store_rules VALUES ('d279ce92902597c2', 1, 2662400440079317418, 2784852559855781146, 1);
INSERT INTO miner.miner_store_rules VALUES ('d3522e5ad232f15f', 1, 2784852559855781146, 2662400440079317418, 1);
INSERT INTO miner.miner_store_rules VALUES ('d3526c66d9dd89ad', 1, 2784852559855781146, 60934380904985119, 1);
INSERT INTO miner.miner_store_rules VALUES ('d352c0c13bd9125b', 1, 2784852559855781146, 5080876610942961962, 1);
INSERT INTO miner.miner_store_rules VALUES ('e34126c8d5e23458', 1, 5080876610942961962, 2662400440079317418, 1);
INSERT INTO miner.miner_store_rules VALUES ('e341a7c6d5d743c2', 1, 5080876610942961962, 5514253301438471497, 1);
INSERT INTO miner.miner_store_rules VALUES ('e341a99eefed0cb1', 1, 5080876610942961962, 2784852559855781146, 1);
INSERT INTO miner.miner_store_rules VALUES ('e6432e3f8fff0bea', 1, 5514253301438471497, 5080876610942961962, 1);
INSERT INTO miner.miner_store_rules VALUES ('f24dc293acb1d271', 1, 7249445277335980085, 2662400440079317418, 1);
INSERT INTO miner.miner_store_rules VALUES ('d4ffa7d175e6e991', 1, 3026417002844767187, 4908155481869581088, 2);
INSERT INTO miner.miner_store_rules VALUES ('e20e2eb2eb86534d', 1, 4908155481869581088, 3026417002844767187, 2);
INSERT INTO miner.miner_store_rules VALUES ('c0f23c562038e397', 2, 136462063834247634, 6285808068257711186, 3);
INSERT INTO miner.miner_store_rules VALUES ('c0f2679e0c4d8f2a', 2, 136462063834247634, 7094775902078016858, 3);
INSERT INTO miner.miner_store_rules VALUES ('c0f2ec73186cd0f8', 2, 136462063834247634, 2716962256603660045, 3);
INSERT INTO miner.miner_store_rules VALUES ('d2da0baf60be922b', 2, 2716962256603660045, 136462063834247634, 3);
INSERT INTO miner.miner_store_rules VALUES ('d2daa19b6f1130f8', 2, 2716962256603660045, 7094775902078016858, 3);
INSERT INTO miner.miner_store_rules VALUES ('d2daaf95337cce23', 2, 2716962256603660045, 7898726105106568907, 3);
INSERT INTO miner.miner_store_rules VALUES ('d374b5df89b37b67', 2, 2803968562964084882, 7094775902078016858, 3);
INSERT INTO miner.miner_store_rules VALUES ('eb9dbd2e2374deea', 2, 6285808068257711186, 136462063834247634, 3);
INSERT INTO miner.miner_store_rules VALUES ('f13aa3c216aca5d1', 2, 7094775902078016858, 2803968562964084882, 3);
INSERT INTO miner.miner_store_rules VALUES ('f13ab741a8f37efb', 2, 7094775902078016858, 136462063834247634, 3);
INSERT INTO miner.miner_store_rules VALUES ('f13aefe3a8e3da06', 2, 7094775902078016858, 2716962256603660045, 3);
INSERT INTO miner.miner_store_rules VALUES ('f6cece5009aa0088', 2, 7898726105106568907, 2716962256603660045, 3);
INSERT INTO miner.miner_store_rules VALUES ('e68ba96c9f3037a2', 2, 5554786987700050365, 6791697252492799461, 4);
INSERT INTO miner.miner_store_rules VALUES ('ef207f0c4f684ec1', 2, 6791697252492799461, 5554786987700050365, 4);
INSERT INTO miner.miner_store_rules VALUES ('ef344ae9dead1eb7', 1, 6802712102814155139, 5080876610942961962, 5);
INSERT INTO miner.miner_store_rules VALUES ('d7f3beb63e4fe503', 2, 3451488152283107242, 7094775902078016858, 7);
INSERT INTO miner.miner_store_rulesets VALUES (1, 'ingested', 1, 5, '{"latest": {"revision": 2, "cutoff": -9223372036854775808, "max_size": 100000}, "full_run": {"revision": 1, "cutoff": -9223372036854775808, "max_size": 100000}, "item_count": 6, "levels_digest": "", "matches_digest": "", "later": null, "checksum": null}', '\x504b03042d00000000000000210031ab0cd9ffffffffffffffff0b0014006e756d626572732e6e70790100100098000000000000009800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000000000002000000000000000000004000000000504b03042d000000000000002100125d3eb0ffffffffffffffff0b001400616c6c6f7765642e6e70790100100085000000000000008500000000000000934e554d5059010076007b276465736372273a20277c6231272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028352c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0101010101504b03042d000000000000002100125d3eb0ffffffffffffffff0c00140072657175697265642e6e70790100100085000000000000008500000000000000934e554d5059010076007b276465736372273a20277c6231272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028352c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0101010101504b03042d00000000000000210035d06372ffffffffffffffff0e0014006974656d736574735f312e6e70790100100090000000000000009000000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c2031292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a02000000000000000100000005000000504b03042d000000000000002100beb88a76ffffffffffffffff0c001400636f756e74735f312e6e707901001000a000000000000000a000000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0400000000000000050000000000000005000000000000000100000000000000504b03042d000000000000002100f2d91b41ffffffffffffffff0e0014006974656d736574735f322e6e707901001000a000000000000000a000000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c2032292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0000000002000000010000000200000000000000010000000000000005000000504b03042d0000000000000021009f91b32dffffffffffffffff0c001400636f756e74735f322e6e707901001000a000000000000000a000000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0300000000000000030000000000000003000000000000000100000000000000504b03042d0000000000000021006942564dffffffffffffffff0e0014006974656d736574735f332e6e7079010010008c000000000000008c00000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028312c2033292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000100000002000000504b03042d000000000000002100dd9d9bd0ffffffffffffffff0c001400636f756e74735f332e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028312c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0200000000000000504b01022d032d00000000000000210031ab0cd998000000980000000b00000000000000000000008001000000006e756d626572732e6e7079504b01022d032d000000000000002100125d3eb085000000850000000b00000000000000000000008001d5000000616c6c6f7765642e6e7079504b01022d032d000000000000002100125d3eb085000000850000000c000000000000000000000080019701000072657175697265642e6e7079504b01022d032d00000000000000210035d0637290000000900000000e000000000000000000000080015a0200006974656d736574735f312e6e7079504b01022d032d000000000000002100beb88a76a0000000a00000000c000000000000000000000080012a030000636f756e74735f312e6e7079504b01022d032d000000000000002100f2d91b41a0000000a00000000e00000000000000000000008001080400006974656d736574735f322e6e7079504b01022d032d0000000000000021009f91b32da0000000a00000000c00000000000000000000008001e8040000636f756e74735f322e6e7079504b01022d032d0000000000000021006942564d8c0000008c0000000e00000000000000000000008001c60500006974656d736574735f332e6e7079504b01022d032d000000000000002100dd9d9bd088000000880000000c0000000000000000000000800192060000636f756e74735f332e6e7079504b050600000000090009000e020000580700000000', NULL, NULL);
INSERT INTO miner.miner_store_rulesets VALUES (2, 'ingested kinds', 1, 6, '{"latest": {"revision": 2, "cutoff": -9223372036854775808, "max_size": 100000}, "full_run": {"revision": 1, "cutoff": -9223372036854775808, "max_size": 100000}, "item_count": 6, "levels_digest": "579e18f546e2aa609c36dd4b3eccc40e081ae1a90ddab01c1295d7021ffcea5e", "matches_digest": "", "later": null, "checksum": null}', '\x504b03042d00000000000000210031ab0cd9ffffffffffffffff0b0014006e756d626572732e6e70790100100098000000000000009800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000000000002000000000000000000004000000000504b03042d000000000000002100125d3eb0ffffffffffffffff0b001400616c6c6f7765642e6e70790100100085000000000000008500000000000000934e554d5059010076007b276465736372273a20277c6231272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028352c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0101010101504b03042d000000000000002100125d3eb0ffffffffffffffff0c00140072657175697265642e6e70790100100085000000000000008500000000000000934e554d5059010076007b276465736372273a20277c6231272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028352c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0101010101504b03042d0000000000000021009a91f4b1ffffffffffffffff0e0014006974656d736574735f312e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028322c2031292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0300000004000000504b03042d00000000000000210071be67b9ffffffffffffffff0c001400636f756e74735f312e6e70790100100090000000000000009000000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028322c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a05000000000000000600000000000000504b03042d000000000000002100812d0a47ffffffffffffffff0e0014006974656d736574735f322e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028312c2032292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0300000004000000504b03042d0000000000000021005a94f416ffffffffffffffff0c001400636f756e74735f322e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028312c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0400000000000000504b01022d032d00000000000000210031ab0cd998000000980000000b00000000000000000000008001000000006e756d626572732e6e7079504b01022d032d000000000000002100125d3eb085000000850000000b00000000000000000000008001d5000000616c6c6f7765642e6e7079504b01022d032d000000000000002100125d3eb085000000850000000c000000000000000000000080019701000072657175697265642e6e7079504b01022d032d0000000000000021009a91f4b188000000880000000e000000000000000000000080015a0200006974656d736574735f312e6e7079504b01022d032d00000000000000210071be67b990000000900000000c0000000000000000000000800122030000636f756e74735f312e6e7079504b01022d032d000000000000002100812d0a4788000000880000000e00000000000000000000008001f00300006974656d736574735f322e6e7079504b01022d032d0000000000000021005a94f41688000000880000000c00000000000000000000008001b8040000636f756e74735f322e6e7079504b05060000000007000700980100007e0500000000', NULL, NULL);
INSERT INTO miner.miner_store_rulesets VALUES (3, 'tracked', 2, 7, '{"latest": {"revision": 4, "cutoff": -9223372036854775808, "max_size": 100000}, "full_run": {"revision": 2, "cutoff": -9223372036854775808, "max_size": 100000}, "item_count": 6, "levels_digest": "", "matches_digest": "", "later": null, "checksum": null}', '\x504b03042d00000000000000210031ab0cd9ffffffffffffffff0b0014006e756d626572732e6e70790100100098000000000000009800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000000000002000000000000000000004000000000504b03042d000000000000002100125d3eb0ffffffffffffffff0b001400616c6c6f7765642e6e70790100100085000000000000008500000000000000934e554d5059010076007b276465736372273a20277c6231272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028352c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0101010101504b03042d000000000000002100125d3eb0ffffffffffffffff0c00140072657175697265642e6e70790100100085000000000000008500000000000000934e554d5059010076007b276465736372273a20277c6231272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028352c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0101010101504b03042d00000000000000210035d06372ffffffffffffffff0e0014006974656d736574735f312e6e70790100100090000000000000009000000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c2031292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a02000000000000000100000005000000504b03042d000000000000002100beb88a76ffffffffffffffff0c001400636f756e74735f312e6e707901001000a000000000000000a000000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0400000000000000050000000000000005000000000000000100000000000000504b03042d000000000000002100f2d91b41ffffffffffffffff0e0014006974656d736574735f322e6e707901001000a000000000000000a000000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c2032292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0000000002000000010000000200000000000000010000000000000005000000504b03042d0000000000000021009f91b32dffffffffffffffff0c001400636f756e74735f322e6e707901001000a000000000000000a000000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0300000000000000030000000000000003000000000000000100000000000000504b03042d0000000000000021006942564dffffffffffffffff0e0014006974656d736574735f332e6e7079010010008c000000000000008c00000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028312c2033292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000100000002000000504b03042d000000000000002100dd9d9bd0ffffffffffffffff0c001400636f756e74735f332e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028312c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0200000000000000504b01022d032d00000000000000210031ab0cd998000000980000000b00000000000000000000008001000000006e756d626572732e6e7079504b01022d032d000000000000002100125d3eb085000000850000000b00000000000000000000008001d5000000616c6c6f7765642e6e7079504b01022d032d000000000000002100125d3eb085000000850000000c000000000000000000000080019701000072657175697265642e6e7079504b01022d032d00000000000000210035d0637290000000900000000e000000000000000000000080015a0200006974656d736574735f312e6e7079504b01022d032d000000000000002100beb88a76a0000000a00000000c000000000000000000000080012a030000636f756e74735f312e6e7079504b01022d032d000000000000002100f2d91b41a0000000a00000000e00000000000000000000008001080400006974656d736574735f322e6e7079504b01022d032d0000000000000021009f91b32da0000000a00000000c00000000000000000000008001e8040000636f756e74735f322e6e7079504b01022d032d0000000000000021006942564d8c0000008c0000000e00000000000000000000008001c60500006974656d736574735f332e6e7079504b01022d032d000000000000002100dd9d9bd088000000880000000c0000000000000000000000800192060000636f756e74735f332e6e7079504b050600000000090009000e020000580700000000', NULL, NULL);
INSERT INTO miner.miner_store_rulesets VALUES (4, 'tracked kinds', 2, 8, '{"latest": {"revision": 4, "cutoff": -9223372036854775808, "max_size": 100000}, "full_run": {"revision": 3, "cutoff": -9223372036854775808, "max_size": 100000}, "item_count": 6, "levels_digest": "579e18f546e2aa609c36dd4b3eccc40e081ae1a90ddab01c1295d7021ffcea5e", "matches_digest": "", "later": null, "checksum": null}', '\x504b03042d00000000000000210031ab0cd9ffffffffffffffff0b0014006e756d626572732e6e70790100100098000000000000009800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000000000002000000000000000000004000000000504b03042d000000000000002100125d3eb0ffffffffffffffff0b001400616c6c6f7765642e6e70790100100085000000000000008500000000000000934e554d5059010076007b276465736372273a20277c6231272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028352c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0101010101504b03042d000000000000002100125d3eb0ffffffffffffffff0c00140072657175697265642e6e70790100100085000000000000008500000000000000934e554d5059010076007b276465736372273a20277c6231272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028352c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0101010101504b03042d0000000000000021009a91f4b1ffffffffffffffff0e0014006974656d736574735f312e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028322c2031292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0300000004000000504b03042d00000000000000210071be67b9ffffffffffffffff0c001400636f756e74735f312e6e70790100100090000000000000009000000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028322c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a05000000000000000600000000000000504b03042d000000000000002100812d0a47ffffffffffffffff0e0014006974656d736574735f322e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028312c2032292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0300000004000000504b03042d0000000000000021005a94f416ffffffffffffffff0c001400636f756e74735f322e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028312c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0400000000000000504b01022d032d00000000000000210031ab0cd998000000980000000b00000000000000000000008001000000006e756d626572732e6e7079504b01022d032d000000000000002100125d3eb085000000850000000b00000000000000000000008001d5000000616c6c6f7765642e6e7079504b01022d032d000000000000002100125d3eb085000000850000000c000000000000000000000080019701000072657175697265642e6e7079504b01022d032d0000000000000021009a91f4b188000000880000000e000000000000000000000080015a0200006974656d736574735f312e6e7079504b01022d032d00000000000000210071be67b990000000900000000c0000000000000000000000800122030000636f756e74735f312e6e7079504b01022d032d000000000000002100812d0a4788000000880000000e00000000000000000000008001f00300006974656d736574735f322e6e7079504b01022d032d0000000000000021005a94f41688000000880000000c00000000000000000000008001b8040000636f756e74735f322e6e7079504b05060000000007000700980100007e0500000000', NULL, NULL);
INSERT INTO miner.miner_store_tags VALUES (1, 'first', 1);
INSERT INTO miner.miner_store_tags VALUES (3, 'first', 3);
INSERT INTO miner.miner_store_version_items VALUES (1, '\x7801636180001628cd0ca5d129000190000c');
INSERT INTO miner.miner_store_version_items VALUES (2, '\x7801636180001628cd8cc66785f20101f80015');
INSERT INTO miner.miner_store_version_items VALUES (3, '\x7801636180001628cd0ca5d129000190000c');
INSERT INTO miner.miner_store_version_items VALUES (4, '\x7801636180001628cd8cc66785f20101f80015');
INSERT INTO miner.miner_store_version_items VALUES (5, '\x7801636580005628cd02a5d12946a8000002700010');
INSERT INTO miner.miner_store_version_items VALUES (6, '\x7801636580005628cd82c66783f219a134000348001b');
INSERT INTO miner.miner_store_version_items VALUES (7, '\x7801636580005628cd02a5d12946a8000002700010');
INSERT INTO miner.miner_store_version_items VALUES (8, '\x7801636580005628cd82c66783f219a134000348001b');
INSERT INTO miner.miner_store_version_itemsets VALUES (1, 60934380904985119, 3, 3, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (1, 388933362172922493, 2, 6, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (1, 2662400440079317418, 4, 1, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (1, 2784852559855781146, 3, 2, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (1, 5080876610942961962, 4, 0, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (1, 5514253301438471497, 2, 5, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (1, 7249445277335980085, 3, 4, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (2, 3026417002844767187, 4, 0, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (2, 4908155481869581088, 5, 1, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (2, 4991845888073317485, 4, 2, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (3, 136462063834247634, 3, 2, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (3, 2716962256603660045, 4, 1, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (3, 2803968562964084882, 2, 5, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (3, 6285808068257711186, 3, 3, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (3, 7094775902078016858, 4, 0, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (3, 7898726105106568907, 3, 4, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (3, 8695241069326770110, 2, 6, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (4, 3835176043033375559, 4, 2, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (4, 5554786987700050365, 5, 1, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (4, 6791697252492799461, 4, 0, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (5, 60934380904985119, 3, 4, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (5, 388933362172922493, 2, 8, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (5, 2662400440079317418, 5, 1, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (5, 2784852559855781146, 4, 2, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (5, 5080876610942961962, 5, 0, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (5, 5514253301438471497, 3, 7, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (5, 6798927092310852014, 1, 6, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (5, 6802712102814155139, 1, 3, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (5, 7249445277335980085, 3, 5, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (6, 3026417002844767187, 5, 0, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (6, 4908155481869581088, 6, 1, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (6, 4991845888073317485, 4, 2, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (7, 136462063834247634, 4, 2, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (7, 2365609163437400523, 1, 6, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (7, 2716962256603660045, 5, 1, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (7, 2803968562964084882, 3, 7, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (7, 3451488152283107242, 1, 3, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (7, 6285808068257711186, 3, 4, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (7, 7094775902078016858, 5, 0, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (7, 7898726105106568907, 3, 5, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (7, 8695241069326770110, 2, 8, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (8, 3835176043033375559, 4, 2, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (8, 5554786987700050365, 6, 1, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (8, 6791697252492799461, 5, 0, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (1, 'c06c4e9e34be6ad0', 2, 3, 3, 7, 4, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (1, 'd27921265ae08328', 3, 4, 4, 2, 7, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (1, 'd2794c5a416af2b3', 2, 4, 3, 9, 11, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (1, 'd279ce92902597c2', 2, 4, 3, 3, 8, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (1, 'd3522e5ad232f15f', 2, 3, 4, 5, 9, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (1, 'd3526c66d9dd89ad', 2, 3, 3, 11, 5, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (1, 'd352c0c13bd9125b', 3, 3, 4, 4, 1, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (1, 'e34126c8d5e23458', 3, 4, 4, 0, 6, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (1, 'e341a7c6d5d743c2', 2, 4, 2, 6, 2, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (1, 'e341a99eefed0cb1', 3, 4, 3, 1, 0, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (1, 'e6432e3f8fff0bea', 2, 2, 4, 10, 3, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (1, 'f24dc293acb1d271', 2, 3, 4, 8, 10, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (2, 'd4ffa7d175e6e991', 4, 4, 5, 0, 0, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (2, 'e20e2eb2eb86534d', 4, 5, 4, 1, 1, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (3, 'c0f23c562038e397', 2, 3, 3, 11, 5, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (3, 'c0f2679e0c4d8f2a', 3, 3, 4, 4, 1, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (3, 'c0f2ec73186cd0f8', 2, 3, 4, 5, 9, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (3, 'd2da0baf60be922b', 2, 4, 3, 3, 8, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (3, 'd2daa19b6f1130f8', 3, 4, 4, 2, 7, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (3, 'd2daaf95337cce23', 2, 4, 3, 9, 11, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (3, 'd374b5df89b37b67', 2, 2, 4, 10, 3, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (3, 'eb9dbd2e2374deea', 2, 3, 3, 7, 4, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (3, 'f13aa3c216aca5d1', 2, 4, 2, 6, 2, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (3, 'f13ab741a8f37efb', 3, 4, 3, 1, 0, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (3, 'f13aefe3a8e3da06', 3, 4, 4, 0, 6, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (3, 'f6cece5009aa0088', 2, 3, 4, 8, 10, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (4, 'e68ba96c9f3037a2', 4, 5, 4, 1, 1, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (4, 'ef207f0c4f684ec1', 4, 4, 5, 0, 0, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (5, 'c06c4e9e34be6ad0', 2, 3, 4, 7, 1, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (5, 'd27921265ae08328', 3, 5, 5, 2, 10, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (5, 'd279ce92902597c2', 3, 5, 4, 3, 4, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (5, 'd3522e5ad232f15f', 3, 4, 5, 5, 6, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (5, 'd3526c66d9dd89ad', 2, 4, 3, 10, 2, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (5, 'd352c0c13bd9125b', 3, 4, 5, 4, 5, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (5, 'e34126c8d5e23458', 3, 5, 5, 0, 9, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (5, 'e341a99eefed0cb1', 3, 5, 4, 1, 3, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (5, 'e6432e3f8fff0bea', 2, 3, 5, 9, 8, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (5, 'ef344ae9dead1eb7', 1, 1, 5, 6, 0, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (5, 'f24dc293acb1d271', 2, 3, 5, 8, 7, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (6, 'd4ffa7d175e6e991', 4, 5, 6, 0, 0, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (6, 'e20e2eb2eb86534d', 4, 6, 5, 1, 1, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (7, 'c0f23c562038e397', 2, 4, 3, 10, 2, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (7, 'c0f2679e0c4d8f2a', 3, 4, 5, 4, 5, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (7, 'c0f2ec73186cd0f8', 3, 4, 5, 5, 6, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (7, 'd2da0baf60be922b', 3, 5, 4, 3, 4, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (7, 'd2daa19b6f1130f8', 3, 5, 5, 2, 10, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (7, 'd374b5df89b37b67', 2, 3, 5, 9, 8, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (7, 'd7f3beb63e4fe503', 1, 1, 5, 6, 0, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (7, 'eb9dbd2e2374deea', 2, 3, 4, 7, 1, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (7, 'f13ab741a8f37efb', 3, 5, 4, 1, 3, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (7, 'f13aefe3a8e3da06', 3, 5, 5, 0, 9, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (7, 'f6cece5009aa0088', 2, 3, 5, 8, 7, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (8, 'e68ba96c9f3037a2', 4, 6, 5, 1, 1, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (8, 'ef207f0c4f684ec1', 4, 5, 6, 0, 0, NULL, NULL);
INSERT INTO miner.miner_store_versions VALUES (1, 1, 1, '2026-12-26 12:27:29.398981+00', 5, 7, 12, 5, 0, 'full', 'batches', true, '{"min_count": 1, "min_confidence": 0.5}', NULL);
INSERT INTO miner.miner_store_versions VALUES (2, 2, 1, '2026-12-26 12:27:29.731517+00', 5, 3, 2, 5, 0, 'full', 'batches', true, '{"min_count": 1, "min_confidence": 0.5, "level": ["kind"]}', NULL);
INSERT INTO miner.miner_store_versions VALUES (3, 3, 1, '2026-12-26 12:27:30.030966+00', 5, 7, 12, 5, 0, 'full', 'comparison', true, '{"min_count": 1, "min_confidence": 0.5}', NULL);
INSERT INTO miner.miner_store_versions VALUES (4, 4, 1, '2026-12-26 12:27:30.508127+00', 5, 3, 2, 5, 0, 'full', 'triggers', true, '{"min_count": 1, "min_confidence": 0.5, "level": ["kind"]}', NULL);
INSERT INTO miner.miner_store_versions VALUES (5, 1, 2, '2026-12-26 12:27:30.993629+00', 7, 9, 11, 2, 0, 'incremental', 'batches', true, '{"min_count": 1, "min_confidence": 0.5}', NULL);
INSERT INTO miner.miner_store_versions VALUES (6, 2, 2, '2026-12-26 12:27:31.246689+00', 7, 3, 2, 2, 0, 'incremental', 'batches', true, '{"min_count": 1, "min_confidence": 0.5, "level": ["kind"]}', NULL);
INSERT INTO miner.miner_store_versions VALUES (7, 3, 2, '2026-12-26 12:27:31.898903+00', 7, 9, 11, 2, 0, 'incremental', 'triggers', true, '{"min_count": 1, "min_confidence": 0.5}', NULL);
INSERT INTO miner.miner_store_versions VALUES (8, 4, 2, '2026-12-26 12:27:32.153124+00', 7, 3, 2, 2, 0, 'incremental', 'triggers', true, '{"min_count": 1, "min_confidence": 0.5, "level": ["kind"]}', NULL);
INSERT INTO public.lines VALUES (1, 'a');
INSERT INTO public.lines VALUES (1, 'b');
INSERT INTO public.lines VALUES (2, 'a');
INSERT INTO public.lines VALUES (2, 'b');
INSERT INTO public.lines VALUES (2, 'c');
INSERT INTO public.lines VALUES (3, 'a');
INSERT INTO public.lines VALUES (3, 'c');
INSERT INTO public.lines VALUES (4, 'b');
INSERT INTO public.lines VALUES (5, 'a');
INSERT INTO public.lines VALUES (5, 'b');
INSERT INTO public.lines VALUES (5, 'c');
INSERT INTO public.lines VALUES (6, 'a');
INSERT INTO public.lines VALUES (6, 'd');
INSERT INTO public.lines VALUES (7, 'b');
INSERT INTO public.lines VALUES (7, 'c');
INSERT INTO public.lines VALUES (8, 'c');
INSERT INTO public.lines VALUES (8, 'd');
INSERT INTO public.products VALUES ('a', 'Ale', 'drink');
INSERT INTO public.products VALUES ('b', 'Brie', 'food');
INSERT INTO public.products VALUES ('c', 'Crème', 'food');
INSERT INTO public.products VALUES ('d', 'Dram', 'drink');
SELECT pg_catalog.setval('miner.miner_store_batches_id_seq', 2, true);
SELECT pg_catalog.setval('miner.miner_store_change_log_id_seq', 3, true);
SELECT pg_catalog.setval('miner.miner_store_datasets_id_seq', 2, true);
SELECT pg_catalog.setval('miner.miner_store_families_id_seq', 1, false);
SELECT pg_catalog.setval('miner.miner_store_lists_id_seq', 1, false);
SELECT pg_catalog.setval('miner.miner_store_rulesets_id_seq', 4, true);
SELECT pg_catalog.setval('miner.miner_store_segments_id_seq', 1, false);
SELECT pg_catalog.setval('miner.miner_store_versions_id_seq', 8, true);
ALTER TABLE ONLY miner.miner_store_baskets
    ADD CONSTRAINT miner_store_baskets_pkey PRIMARY KEY (dataset_id, key, born);
ALTER TABLE ONLY miner.miner_store_batches
    ADD CONSTRAINT miner_store_batches_dataset_id_number_key UNIQUE (dataset_id, number);
ALTER TABLE ONLY miner.miner_store_batches
    ADD CONSTRAINT miner_store_batches_pkey PRIMARY KEY (id);
ALTER TABLE ONLY miner.miner_store_change_log
    ADD CONSTRAINT miner_store_change_log_pkey PRIMARY KEY (id);
ALTER TABLE ONLY miner.miner_store_datasets
    ADD CONSTRAINT miner_store_datasets_name_key UNIQUE (name);
ALTER TABLE ONLY miner.miner_store_datasets
    ADD CONSTRAINT miner_store_datasets_pkey PRIMARY KEY (id);
ALTER TABLE ONLY miner.miner_store_families
    ADD CONSTRAINT miner_store_families_name_key UNIQUE (name);
ALTER TABLE ONLY miner.miner_store_families
    ADD CONSTRAINT miner_store_families_pkey PRIMARY KEY (id);
ALTER TABLE ONLY miner.miner_store_items
    ADD CONSTRAINT miner_store_items_pkey PRIMARY KEY (id);
ALTER TABLE ONLY miner.miner_store_itemset_items
    ADD CONSTRAINT miner_store_itemset_items_pkey PRIMARY KEY (itemset_id, item_id);
ALTER TABLE ONLY miner.miner_store_itemsets
    ADD CONSTRAINT miner_store_itemsets_pkey PRIMARY KEY (id);
ALTER TABLE ONLY miner.miner_store_list_offers
    ADD CONSTRAINT miner_store_list_offers_pkey PRIMARY KEY (list_id, offer);
ALTER TABLE ONLY miner.miner_store_list_places
    ADD CONSTRAINT miner_store_list_places_pkey PRIMARY KEY (list_id, key, place);
ALTER TABLE ONLY miner.miner_store_lists
    ADD CONSTRAINT miner_store_lists_name_key UNIQUE (name);
ALTER TABLE ONLY miner.miner_store_lists
    ADD CONSTRAINT miner_store_lists_pkey PRIMARY KEY (id);
ALTER TABLE ONLY miner.miner_store_migration
    ADD CONSTRAINT miner_store_migration_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY miner.miner_store_rows
    ADD CONSTRAINT miner_store_rows_pkey PRIMARY KEY (batch_id, basket, item_id);
ALTER TABLE ONLY miner.miner_store_rules
    ADD CONSTRAINT miner_store_rules_pkey PRIMARY KEY (id);
ALTER TABLE ONLY miner.miner_store_rulesets
    ADD CONSTRAINT miner_store_rulesets_name_key UNIQUE (name);
ALTER TABLE ONLY miner.miner_store_rulesets
    ADD CONSTRAINT miner_store_rulesets_pkey PRIMARY KEY (id);
ALTER TABLE ONLY miner.miner_store_segment_tallies
    ADD CONSTRAINT miner_store_segment_tallies_pkey PRIMARY KEY (segment_id, item);
ALTER TABLE ONLY miner.miner_store_segments
    ADD CONSTRAINT miner_store_segments_pkey PRIMARY KEY (id);
ALTER TABLE ONLY miner.miner_store_tags
    ADD CONSTRAINT miner_store_tags_pkey PRIMARY KEY (ruleset_id, tag);
ALTER TABLE ONLY miner.miner_store_version_items
    ADD CONSTRAINT miner_store_version_items_pkey PRIMARY KEY (version_id);
ALTER TABLE ONLY miner.miner_store_version_itemsets
    ADD CONSTRAINT miner_store_version_itemsets_pkey PRIMARY KEY (version_id, itemset_id);
ALTER TABLE ONLY miner.miner_store_version_rules
    ADD CONSTRAINT miner_store_version_rules_pkey PRIMARY KEY (version_id, rule_id);
ALTER TABLE ONLY miner.miner_store_versions
    ADD CONSTRAINT miner_store_versions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY miner.miner_store_versions
    ADD CONSTRAINT miner_store_versions_ruleset_id_number_key UNIQUE (ruleset_id, number);
CREATE INDEX miner_store_baskets_changed ON miner.miner_store_baskets USING btree (dataset_id, changed);
CREATE INDEX miner_store_baskets_dead ON miner.miner_store_baskets USING btree (dataset_id, died) WHERE (died < 2147483647);
CREATE UNIQUE INDEX miner_store_items_item ON miner.miner_store_items USING btree (item, dataset_id);
CREATE INDEX miner_store_itemset_items_item ON miner.miner_store_itemset_items USING btree (item_id);
CREATE INDEX miner_store_rules_antecedent ON miner.miner_store_rules USING btree (antecedent_id);
CREATE INDEX miner_store_rules_consequent ON miner.miner_store_rules USING btree (consequent_id);
CREATE INDEX miner_store_segments_dataset ON miner.miner_store_segments USING btree (dataset_id);
CREATE INDEX miner_store_version_rules_leading ON miner.miner_store_version_rules USING btree (version_id, "position") WHERE ("position" < 1000);
CREATE TRIGGER miner_track_2_inserts_miner AFTER INSERT ON public.lines REFERENCING NEW TABLE AS inserted FOR EACH STATEMENT EXECUTE FUNCTION miner.miner_track_2_inserts('0');
CREATE TRIGGER miner_track_2_miner AFTER DELETE OR UPDATE ON public.lines FOR EACH ROW EXECUTE FUNCTION miner.miner_track_2('0');
ALTER TABLE public.lines ENABLE ALWAYS TRIGGER miner_track_2_miner;
CREATE TRIGGER miner_track_2_replica_miner AFTER INSERT ON public.lines FOR EACH ROW EXECUTE FUNCTION miner.miner_track_2('0');
ALTER TABLE public.lines ENABLE REPLICA TRIGGER miner_track_2_replica_miner;
REVOKE ALL ON FUNCTION miner.miner_track_2() FROM PUBLIC;
REVOKE ALL ON FUNCTION miner.miner_track_2_inserts() FROM PUBLIC;
