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
CREATE FUNCTION miner.miner_track_1() RETURNS trigger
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
    IF parts::text <> coalesce(current_setting('miner.last_key_5ce83983c46949ee', true), '') THEN
        INSERT INTO "miner"."miner_store_change_log" (dataset_id, key_0, key_1, key_2, key_3) VALUES (1, parts[1], parts[2], parts[3], parts[4]);
        ignored := set_config('miner.last_key_5ce83983c46949ee', parts::text, true);
    END IF; END IF; IF TG_OP <> 'DELETE' THEN 
    BEGIN
        CASE TG_ARGV[0] WHEN '0' THEN parts := CASE num_nulls(NEW."basket") WHEN 0 THEN ARRAY[concat(NEW."basket") COLLATE "C"] END; END CASE;
    EXCEPTION WHEN OTHERS THEN
        parts := '{}';
    END;
    IF parts::text <> coalesce(current_setting('miner.last_key_5ce83983c46949ee', true), '') THEN
        INSERT INTO "miner"."miner_store_change_log" (dataset_id, key_0, key_1, key_2, key_3) VALUES (1, parts[1], parts[2], parts[3], parts[4]);
        ignored := set_config('miner.last_key_5ce83983c46949ee', parts::text, true);
    END IF; END IF; RETURN NULL; END$$;
CREATE FUNCTION miner.miner_track_1_inserts() RETURNS trigger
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
            SELECT DISTINCT 1, concat(added."basket") COLLATE "C" FROM inserted AS added WHERE num_nulls(added."basket") = 0;
            RETURN NULL;
        END IF; END CASE; 
    IF parts::text <> coalesce(current_setting('miner.last_key_5ce83983c46949ee', true), '') THEN
        INSERT INTO "miner"."miner_store_change_log" (dataset_id, key_0, key_1, key_2, key_3) VALUES (1, parts[1], parts[2], parts[3], parts[4]);
        ignored := set_config('miner.last_key_5ce83983c46949ee', parts::text, true);
    END IF; RETURN NULL; END$$;
CREATE FUNCTION miner.miner_track_3() RETURNS trigger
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
    IF parts::text <> coalesce(current_setting('miner.last_key_a91ac3a4f2679575', true), '') THEN
        INSERT INTO "miner"."miner_store_change_log" (dataset_id, key_0, key_1, key_2, key_3) VALUES (3, parts[1], parts[2], parts[3], parts[4]);
        ignored := set_config('miner.last_key_a91ac3a4f2679575', parts::text, true);
    END IF; END IF; IF TG_OP <> 'DELETE' THEN 
    BEGIN
        CASE TG_ARGV[0] WHEN '0' THEN parts := CASE num_nulls(NEW."basket") WHEN 0 THEN ARRAY[concat(NEW."basket") COLLATE "C"] END; END CASE;
    EXCEPTION WHEN OTHERS THEN
        parts := '{}';
    END;
    IF parts::text <> coalesce(current_setting('miner.last_key_a91ac3a4f2679575', true), '') THEN
        INSERT INTO "miner"."miner_store_change_log" (dataset_id, key_0, key_1, key_2, key_3) VALUES (3, parts[1], parts[2], parts[3], parts[4]);
        ignored := set_config('miner.last_key_a91ac3a4f2679575', parts::text, true);
    END IF; END IF; RETURN NULL; END$$;
CREATE FUNCTION miner.miner_track_3_inserts() RETURNS trigger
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
            SELECT DISTINCT 3, concat(added."basket") COLLATE "C" FROM inserted AS added WHERE num_nulls(added."basket") = 0;
            RETURN NULL;
        END IF; END CASE; 
    IF parts::text <> coalesce(current_setting('miner.last_key_a91ac3a4f2679575', true), '') THEN
        INSERT INTO "miner"."miner_store_change_log" (dataset_id, key_0, key_1, key_2, key_3) VALUES (3, parts[1], parts[2], parts[3], parts[4]);
        ignored := set_config('miner.last_key_a91ac3a4f2679575', parts::text, true);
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
CREATE TABLE public.sales (
    basket integer,
    item text,
    name text,
    price numeric,
    customer text,
    day date,
    store text
);
CREATE TABLE public.visits (
    items text,
    customer text,
    day date
);
ALTER TABLE ONLY miner.miner_store_batches ALTER COLUMN id SET DEFAULT nextval('miner.miner_store_batches_id_seq'::regclass);
ALTER TABLE ONLY miner.miner_store_change_log ALTER COLUMN id SET DEFAULT nextval('miner.miner_store_change_log_id_seq'::regclass);
ALTER TABLE ONLY miner.miner_store_datasets ALTER COLUMN id SET DEFAULT nextval('miner.miner_store_datasets_id_seq'::regclass);
ALTER TABLE ONLY miner.miner_store_families ALTER COLUMN id SET DEFAULT nextval('miner.miner_store_families_id_seq'::regclass);
ALTER TABLE ONLY miner.miner_store_lists ALTER COLUMN id SET DEFAULT nextval('miner.miner_store_lists_id_seq'::regclass);
ALTER TABLE ONLY miner.miner_store_rulesets ALTER COLUMN id SET DEFAULT nextval('miner.miner_store_rulesets_id_seq'::regclass);
ALTER TABLE ONLY miner.miner_store_segments ALTER COLUMN id SET DEFAULT nextval('miner.miner_store_segments_id_seq'::regclass);
ALTER TABLE ONLY miner.miner_store_versions ALTER COLUMN id SET DEFAULT nextval('miner.miner_store_versions_id_seq'::regclass);
INSERT INTO miner.miner_store_baskets VALUES (2, '1', 1, 2147483647, 1, 2, 1704067200000000, '{0,1}', '{12500,22500}', 'ann', '["east"]');
INSERT INTO miner.miner_store_baskets VALUES (2, '2', 1, 2147483647, 1, 3, 1704153600000000, '{0,1,2}', '{12500,45000,32500}', 'bob', '["west"]');
INSERT INTO miner.miner_store_baskets VALUES (2, '4', 1, 2147483647, 1, 1, 1704326400000000, '{1}', '{22500}', NULL, '[null]');
INSERT INTO miner.miner_store_baskets VALUES (2, '5', 2, 2147483647, 2, 3, 1704412800000000, '{0,1,2}', '{25000,45000,65000}', 'bob', '["west"]');
INSERT INTO miner.miner_store_baskets VALUES (2, '6', 2, 2147483647, 2, 2, 1704499200000000, '{0,3}', '{12500,42500}', 'ann', '["east"]');
INSERT INTO miner.miner_store_baskets VALUES (4, '1', 1, 2147483647, 1, 2, 1704067200000000, '{0,1}', '{12500,22500}', 'ann', '["east"]');
INSERT INTO miner.miner_store_baskets VALUES (4, '2', 1, 2147483647, 1, 3, 1704153600000000, '{0,1,2}', '{12500,45000,32500}', 'bob', '["west"]');
INSERT INTO miner.miner_store_baskets VALUES (4, '4', 1, 2147483647, 1, 1, 1704326400000000, '{1}', '{22500}', NULL, '[null]');
INSERT INTO miner.miner_store_baskets VALUES (4, '5', 2, 2147483647, 2, 3, 1704412800000000, '{0,1,2}', '{25000,45000,65000}', 'bob', '["west"]');
INSERT INTO miner.miner_store_baskets VALUES (4, '6', 2, 2147483647, 2, 2, 1704499200000000, '{0,3}', '{12500,42500}', 'ann', '["east"]');
INSERT INTO miner.miner_store_baskets VALUES (1, '1', 2, 2147483647, 2, 2, 1704067200000000, '{0,1}', '{12500,22500}', 'ann', '["east"]');
INSERT INTO miner.miner_store_baskets VALUES (1, '2', 2, 2147483647, 2, 3, 1704153600000000, '{0,1,2}', '{12500,45000,32500}', 'bob', '["west"]');
INSERT INTO miner.miner_store_baskets VALUES (1, '4', 2, 2147483647, 2, 1, 1704326400000000, '{1}', '{22500}', NULL, '[null]');
INSERT INTO miner.miner_store_baskets VALUES (1, '5', 2, 2147483647, 2, 3, 1704412800000000, '{0,1,2}', '{25000,45000,65000}', 'bob', '["west"]');
INSERT INTO miner.miner_store_baskets VALUES (1, '6', 2, 2147483647, 2, 2, 1704499200000000, '{0,3}', '{12500,42500}', 'ann', '["east"]');
INSERT INTO miner.miner_store_baskets VALUES (3, '1', 2, 2147483647, 2, 2, 1704067200000000, '{0,1}', '{12500,22500}', 'ann', '["east"]');
INSERT INTO miner.miner_store_baskets VALUES (3, '2', 2, 2147483647, 2, 3, 1704153600000000, '{0,1,2}', '{12500,45000,32500}', 'bob', '["west"]');
INSERT INTO miner.miner_store_baskets VALUES (3, '4', 2, 2147483647, 2, 1, 1704326400000000, '{1}', '{22500}', NULL, '[null]');
INSERT INTO miner.miner_store_baskets VALUES (3, '5', 2, 2147483647, 2, 3, 1704412800000000, '{0,1,2}', '{25000,45000,65000}', 'bob', '["west"]');
INSERT INTO miner.miner_store_baskets VALUES (3, '6', 2, 2147483647, 2, 2, 1704499200000000, '{0,3}', '{12500,42500}', 'ann', '["east"]');
INSERT INTO miner.miner_store_baskets VALUES (7, '1', 1, 2147483647, 1, 2, -9223372036854775808, '{0,1}', NULL, NULL, NULL);
INSERT INTO miner.miner_store_baskets VALUES (7, '2', 1, 2147483647, 1, 2, -9223372036854775808, '{1,2}', NULL, NULL, NULL);
INSERT INTO miner.miner_store_baskets VALUES (6, '17ddf9b4fffbabc2-1', 2, 2147483647, 2, 1, 1704153600000000, '{1}', NULL, NULL, NULL);
INSERT INTO miner.miner_store_baskets VALUES (6, '870e6cf7ff43e808-1', 2, 2147483647, 2, 2, 1704067200000000, '{0,1}', NULL, 'ann', NULL);
INSERT INTO miner.miner_store_baskets VALUES (6, '870e6cf7ff43e808-2', 2, 2147483647, 2, 2, 1704067200000000, '{0,1}', NULL, 'ann', NULL);
INSERT INTO miner.miner_store_baskets VALUES (1, '3', 2, 4, 4, 2, 1704240000000000, '{0,2}', '{12500,32500}', 'ann', '["east"]');
INSERT INTO miner.miner_store_baskets VALUES (2, '3', 1, 3, 3, 2, 1704240000000000, '{0,2}', '{12500,32500}', 'ann', '["east"]');
INSERT INTO miner.miner_store_baskets VALUES (2, '7', 4, 2147483647, 4, 2, 1704585600000000, '{2,3}', '{32500,42500}', 'bob', '["west"]');
INSERT INTO miner.miner_store_baskets VALUES (3, '3', 2, 4, 4, 2, 1704240000000000, '{0,2}', '{12500,32500}', 'ann', '["east"]');
INSERT INTO miner.miner_store_baskets VALUES (4, '3', 1, 3, 3, 2, 1704240000000000, '{0,2}', '{12500,32500}', 'ann', '["east"]');
INSERT INTO miner.miner_store_baskets VALUES (4, '7', 4, 2147483647, 4, 2, 1704585600000000, '{2,3}', '{32500,42500}', 'bob', '["west"]');
INSERT INTO miner.miner_store_batch_labels VALUES (1, 'a', 'Ale', 4);
INSERT INTO miner.miner_store_batch_labels VALUES (1, 'b', 'Brie', 5);
INSERT INTO miner.miner_store_batch_labels VALUES (1, 'c', 'Crème', 3);
INSERT INTO miner.miner_store_batch_labels VALUES (2, 'a', 'Ale', 2);
INSERT INTO miner.miner_store_batch_labels VALUES (2, 'b', 'Brie', 1);
INSERT INTO miner.miner_store_batch_labels VALUES (2, 'c', 'Crème', 1);
INSERT INTO miner.miner_store_batch_labels VALUES (2, 'd', 'Dram', 1);
INSERT INTO miner.miner_store_batch_labels VALUES (3, 'a', 'Ale', 4);
INSERT INTO miner.miner_store_batch_labels VALUES (3, 'b', 'Brie', 5);
INSERT INTO miner.miner_store_batch_labels VALUES (3, 'c', 'Crème', 3);
INSERT INTO miner.miner_store_batch_labels VALUES (4, 'a', 'Ale', 2);
INSERT INTO miner.miner_store_batch_labels VALUES (4, 'b', 'Brie', 1);
INSERT INTO miner.miner_store_batch_labels VALUES (4, 'c', 'Crème', 1);
INSERT INTO miner.miner_store_batch_labels VALUES (4, 'd', 'Dram', 1);
INSERT INTO miner.miner_store_batch_labels VALUES (6, 'c', 'Crème', 1);
INSERT INTO miner.miner_store_batch_labels VALUES (6, 'd', 'Dram', 1);
INSERT INTO miner.miner_store_batch_labels VALUES (7, 'c', 'Crème', 1);
INSERT INTO miner.miner_store_batch_labels VALUES (7, 'd', 'Dram', 1);
INSERT INTO miner.miner_store_batches VALUES (2, 2, 2, '2026-12-31 10:57:11.347297+00', '{"3e8efced1d51701a3a9a2bf3ae5007c4bd5d294a8e177b66d11ff4e5d3666851": "1.csv"}', 5, 2, true, '{}');
INSERT INTO miner.miner_store_batches VALUES (4, 4, 2, '2026-12-31 10:57:11.580594+00', '{"3e8efced1d51701a3a9a2bf3ae5007c4bd5d294a8e177b66d11ff4e5d3666851": "1.csv"}', 5, 2, true, '{}');
INSERT INTO miner.miner_store_batches VALUES (5, 7, 1, '2026-12-31 10:57:14.954372+00', '{"4133e18d4e852a14ce715f380b9364e247c8a86c89e726cacd68310c226c18d8": "lines.dat"}', 2, 2, true, '{"4133e18d4e852a14ce715f380b9364e247c8a86c89e726cacd68310c226c18d8": [1, 2]}');
INSERT INTO miner.miner_store_batches VALUES (1, 2, 1, '2026-12-31 10:57:11.240536+00', '{"6b1cdc989c76878189f9dc9bb7f0bb731afb8bbc6be828e2622950848844d248": "0.csv"}', 12, 5, false, '{}');
INSERT INTO miner.miner_store_batches VALUES (6, 2, 3, '2026-12-31 10:57:15.735439+00', '{"995499e1c3a081d5f9e07c5376394b069bc159f813f6e6e4deb00edfef77419d": "2.csv"}', 2, 1, true, '{}');
INSERT INTO miner.miner_store_batches VALUES (3, 4, 1, '2026-12-31 10:57:11.513653+00', '{"6b1cdc989c76878189f9dc9bb7f0bb731afb8bbc6be828e2622950848844d248": "0.csv"}', 12, 5, false, '{}');
INSERT INTO miner.miner_store_batches VALUES (7, 4, 3, '2026-12-31 10:57:16.177763+00', '{"995499e1c3a081d5f9e07c5376394b069bc159f813f6e6e4deb00edfef77419d": "2.csv"}', 2, 1, true, '{}');
INSERT INTO miner.miner_store_change_log VALUES (3, 1, '7', NULL, NULL, NULL);
INSERT INTO miner.miner_store_change_log VALUES (4, 3, '7', NULL, NULL, NULL);
INSERT INTO miner.miner_store_datasets VALUES (5, 'window', '{"layout": "long", "basket": ["basket"], "item": "item", "items": null, "column": [], "exclude_column": [], "where": null, "ignore_item": [], "null": [], "fold_case": false, "max_basket_size": null, "bin": [], "label": null, "labels": null, "groups": [], "time": "day", "keep_last": "3d", "encoding": null, "names_encoding": null, "delimiter": null, "sheet": null, "skip_rows": 0, "no_header": false, "column_names": [], "skip_columns": 0, "fill_down": [], "value": null, "customer": null, "segment": ["store"], "header": ["basket", "item", "name", "price", "customer", "day", "store"], "edges": {}, "given_labels": {}, "given_groups": {}}', '{"table": "sales", "query": null, "url": null, "track": [], "cursor": null, "overlap": null}', '{"found_by": "comparison", "last_batch": 0, "last_key": 0, "signature": null, "cursor": null, "states": null, "in_place": false, "by_default": false, "kept_since": 0, "horizon": -9223372036854775808, "labels_digest": null, "key_types": null}', 2, 4, 4, '\x0500000000000000040000000000000003000000000000000100000000000000');
INSERT INTO miner.miner_store_datasets VALUES (7, 'numbered', '{"layout": "baskets", "basket": [], "item": null, "items": null, "column": [], "exclude_column": [], "where": null, "ignore_item": [], "null": [], "fold_case": false, "max_basket_size": null, "bin": [], "label": null, "labels": null, "groups": [], "time": null, "keep_last": null, "encoding": null, "names_encoding": null, "delimiter": null, "sheet": null, "skip_rows": 0, "no_header": false, "column_names": [], "skip_columns": 0, "fill_down": [], "value": null, "customer": null, "segment": [], "header": [], "edges": {}, "given_labels": {}, "given_groups": {}}', '{}', '{"found_by": "batches", "last_batch": 1, "last_key": 2, "signature": null, "cursor": null, "states": null, "in_place": true, "by_default": true, "kept_since": 1, "horizon": -9223372036854775808, "labels_digest": null, "key_types": null}', 1, 2, 3, '\x010000000000000002000000000000000100000000000000');
INSERT INTO miner.miner_store_datasets VALUES (6, 'keyless', '{"layout": "baskets", "basket": [], "item": null, "items": "items", "column": [], "exclude_column": [], "where": null, "ignore_item": [], "null": [], "fold_case": false, "max_basket_size": null, "bin": [], "label": null, "labels": null, "groups": [], "time": "day", "keep_last": null, "encoding": null, "names_encoding": null, "delimiter": null, "sheet": null, "skip_rows": 0, "no_header": false, "column_names": [], "skip_columns": 0, "fill_down": [], "value": null, "customer": "customer", "segment": [], "header": ["items", "customer", "day"], "edges": {}, "given_labels": {}, "given_groups": {}}', '{"table": "visits", "query": null, "url": null, "track": [], "cursor": null, "overlap": null}', '{"found_by": "comparison", "last_batch": 0, "last_key": 0, "signature": null, "cursor": null, "states": null, "in_place": false, "by_default": false, "kept_since": 0, "horizon": -9223372036854775808, "labels_digest": null, "key_types": []}', 2, 3, 2, '\x02000000000000000300000000000000');
INSERT INTO miner.miner_store_datasets VALUES (4, 'ingested in place', '{"layout": "long", "basket": ["basket"], "item": "item", "items": null, "column": [], "exclude_column": [], "where": null, "ignore_item": [], "null": [], "fold_case": false, "max_basket_size": null, "bin": [], "label": "name", "labels": null, "groups": [], "time": "day", "keep_last": null, "encoding": null, "names_encoding": null, "delimiter": null, "sheet": null, "skip_rows": 0, "no_header": false, "column_names": [], "skip_columns": 0, "fill_down": [], "value": "price", "customer": "customer", "segment": ["store"], "header": ["basket", "item", "name", "price", "customer", "day", "store"], "edges": {}, "given_labels": {}, "given_groups": {}}', '{}', '{"found_by": "batches", "last_batch": 3, "last_key": 0, "signature": null, "cursor": null, "states": null, "in_place": true, "by_default": false, "kept_since": 1, "horizon": -9223372036854775808, "labels_digest": null, "key_types": null}', 4, 6, 4, '\x0400000000000000040000000000000003000000000000000200000000000000');
INSERT INTO miner.miner_store_datasets VALUES (1, 'tracked packed', '{"layout": "long", "basket": ["basket"], "item": "item", "items": null, "column": [], "exclude_column": [], "where": null, "ignore_item": [], "null": [], "fold_case": false, "max_basket_size": null, "bin": [], "label": null, "labels": null, "groups": [], "time": "day", "keep_last": null, "encoding": null, "names_encoding": null, "delimiter": null, "sheet": null, "skip_rows": 0, "no_header": false, "column_names": [], "skip_columns": 0, "fill_down": [], "value": "price", "customer": "customer", "segment": ["store"], "header": ["basket", "item", "name", "price", "customer", "day", "store"], "edges": {}, "given_labels": {}, "given_groups": {}}', '{"table": "sales", "query": null, "url": null, "track": ["sales.basket"], "cursor": null, "overlap": null}', '{"found_by": "triggers", "last_batch": 0, "last_key": 0, "signature": "152a41d3798a21849c2cdb9dd6035818cfede338e9dc59b2cf57a4861ff5c3b6", "cursor": null, "states": null, "in_place": false, "by_default": false, "kept_since": 0, "horizon": -9223372036854775808, "labels_digest": null, "key_types": ["integer"]}', 4, 5, 4, '\x0400000000000000040000000000000002000000000000000100000000000000');
INSERT INTO miner.miner_store_datasets VALUES (2, 'ingested packed', '{"layout": "long", "basket": ["basket"], "item": "item", "items": null, "column": [], "exclude_column": [], "where": null, "ignore_item": [], "null": [], "fold_case": false, "max_basket_size": null, "bin": [], "label": "name", "labels": null, "groups": [], "time": "day", "keep_last": null, "encoding": null, "names_encoding": null, "delimiter": null, "sheet": null, "skip_rows": 0, "no_header": false, "column_names": [], "skip_columns": 0, "fill_down": [], "value": "price", "customer": "customer", "segment": ["store"], "header": ["basket", "item", "name", "price", "customer", "day", "store"], "edges": {}, "given_labels": {}, "given_groups": {}}', '{}', '{"found_by": "batches", "last_batch": 3, "last_key": 0, "signature": null, "cursor": null, "states": null, "in_place": false, "by_default": false, "kept_since": 0, "horizon": -9223372036854775808, "labels_digest": null, "key_types": null}', 4, 6, 4, '\x0400000000000000040000000000000003000000000000000200000000000000');
INSERT INTO miner.miner_store_datasets VALUES (3, 'tracked in place', '{"layout": "long", "basket": ["basket"], "item": "item", "items": null, "column": [], "exclude_column": [], "where": null, "ignore_item": [], "null": [], "fold_case": false, "max_basket_size": null, "bin": [], "label": null, "labels": null, "groups": [], "time": "day", "keep_last": null, "encoding": null, "names_encoding": null, "delimiter": null, "sheet": null, "skip_rows": 0, "no_header": false, "column_names": [], "skip_columns": 0, "fill_down": [], "value": "price", "customer": "customer", "segment": ["store"], "header": ["basket", "item", "name", "price", "customer", "day", "store"], "edges": {}, "given_labels": {}, "given_groups": {}}', '{"table": "sales", "query": null, "url": null, "track": ["sales.basket"], "cursor": null, "overlap": null}', '{"found_by": "triggers", "last_batch": 0, "last_key": 0, "signature": "81444184ea7998a31612aae88df9a6499fec71461cd53b4e7085956d694fcb75", "cursor": null, "states": null, "in_place": true, "by_default": false, "kept_since": 1, "horizon": -9223372036854775808, "labels_digest": null, "key_types": ["integer"]}', 4, 5, 4, '\x0400000000000000040000000000000002000000000000000100000000000000');
INSERT INTO miner.miner_store_families VALUES (1, 'tracked packed/store', 1, 'store', 1, '{"flags": {"min_count": 1, "min_confidence": 0.5}, "preset": null, "outdated": []}');
INSERT INTO miner.miner_store_families VALUES (2, 'ingested packed/store', 2, 'store', 1, '{"flags": {"min_count": 1, "min_confidence": 0.5}, "preset": null, "outdated": []}');
INSERT INTO miner.miner_store_families VALUES (3, 'tracked in place/store', 3, 'store', 1, '{"flags": {"min_count": 1, "min_confidence": 0.5}, "preset": null, "outdated": []}');
INSERT INTO miner.miner_store_families VALUES (4, 'ingested in place/store', 4, 'store', 1, '{"flags": {"min_count": 1, "min_confidence": 0.5}, "preset": null, "outdated": []}');
INSERT INTO miner.miner_store_items VALUES (8589934592, 2, 'a', 'Ale');
INSERT INTO miner.miner_store_items VALUES (8589934593, 2, 'b', 'Brie');
INSERT INTO miner.miner_store_items VALUES (8589934594, 2, 'c', 'Crème');
INSERT INTO miner.miner_store_items VALUES (8589934595, 2, 'd', 'Dram');
INSERT INTO miner.miner_store_items VALUES (17179869184, 4, 'a', 'Ale');
INSERT INTO miner.miner_store_items VALUES (17179869185, 4, 'b', 'Brie');
INSERT INTO miner.miner_store_items VALUES (17179869186, 4, 'c', 'Crème');
INSERT INTO miner.miner_store_items VALUES (17179869187, 4, 'd', 'Dram');
INSERT INTO miner.miner_store_items VALUES (4294967296, 1, 'a', NULL);
INSERT INTO miner.miner_store_items VALUES (4294967297, 1, 'b', NULL);
INSERT INTO miner.miner_store_items VALUES (4294967298, 1, 'c', NULL);
INSERT INTO miner.miner_store_items VALUES (4294967299, 1, 'd', NULL);
INSERT INTO miner.miner_store_items VALUES (12884901888, 3, 'a', NULL);
INSERT INTO miner.miner_store_items VALUES (12884901889, 3, 'b', NULL);
INSERT INTO miner.miner_store_items VALUES (12884901890, 3, 'c', NULL);
INSERT INTO miner.miner_store_items VALUES (12884901891, 3, 'd', NULL);
INSERT INTO miner.miner_store_items VALUES (30064771072, 7, 'a', NULL);
INSERT INTO miner.miner_store_items VALUES (30064771073, 7, 'b', NULL);
INSERT INTO miner.miner_store_items VALUES (30064771074, 7, 'c', NULL);
INSERT INTO miner.miner_store_items VALUES (21474836480, 5, 'a', NULL);
INSERT INTO miner.miner_store_items VALUES (21474836481, 5, 'b', NULL);
INSERT INTO miner.miner_store_items VALUES (21474836482, 5, 'c', NULL);
INSERT INTO miner.miner_store_items VALUES (21474836483, 5, 'd', NULL);
INSERT INTO miner.miner_store_items VALUES (25769803776, 6, 'a', NULL);
INSERT INTO miner.miner_store_items VALUES (25769803777, 6, 'b', NULL);
INSERT INTO miner.miner_store_itemset_items VALUES (1444021564537785121, 4294967296);
INSERT INTO miner.miner_store_itemset_items VALUES (1444021564537785121, 4294967297);
INSERT INTO miner.miner_store_itemset_items VALUES (2683325293349507205, 4294967296);
INSERT INTO miner.miner_store_itemset_items VALUES (2683325293349507205, 4294967298);
INSERT INTO miner.miner_store_itemset_items VALUES (3897819438126532376, 4294967299);
INSERT INTO miner.miner_store_itemset_items VALUES (4846473849667691355, 4294967297);
INSERT INTO miner.miner_store_itemset_items VALUES (5472840790715429277, 4294967297);
INSERT INTO miner.miner_store_itemset_items VALUES (5472840790715429277, 4294967298);
INSERT INTO miner.miner_store_itemset_items VALUES (5885841029554932195, 4294967296);
INSERT INTO miner.miner_store_itemset_items VALUES (5885841029554932195, 4294967297);
INSERT INTO miner.miner_store_itemset_items VALUES (5885841029554932195, 4294967298);
INSERT INTO miner.miner_store_itemset_items VALUES (7120607851970019199, 4294967296);
INSERT INTO miner.miner_store_itemset_items VALUES (7120607851970019199, 4294967299);
INSERT INTO miner.miner_store_itemset_items VALUES (8023420361463042060, 4294967296);
INSERT INTO miner.miner_store_itemset_items VALUES (8711308291967378985, 4294967298);
INSERT INTO miner.miner_store_itemset_items VALUES (229801273567125179, 8589934592);
INSERT INTO miner.miner_store_itemset_items VALUES (229801273567125179, 8589934593);
INSERT INTO miner.miner_store_itemset_items VALUES (1631287257452670301, 8589934592);
INSERT INTO miner.miner_store_itemset_items VALUES (1631287257452670301, 8589934594);
INSERT INTO miner.miner_store_itemset_items VALUES (2886265122026842732, 8589934594);
INSERT INTO miner.miner_store_itemset_items VALUES (4084916648784809952, 8589934593);
INSERT INTO miner.miner_store_itemset_items VALUES (4084916648784809952, 8589934594);
INSERT INTO miner.miner_store_itemset_items VALUES (7091889791901901270, 8589934595);
INSERT INTO miner.miner_store_itemset_items VALUES (7354730386163894645, 8589934592);
INSERT INTO miner.miner_store_itemset_items VALUES (8126478588504958332, 8589934592);
INSERT INTO miner.miner_store_itemset_items VALUES (8126478588504958332, 8589934595);
INSERT INTO miner.miner_store_itemset_items VALUES (8790721069566960715, 8589934593);
INSERT INTO miner.miner_store_itemset_items VALUES (9122889247718497131, 8589934592);
INSERT INTO miner.miner_store_itemset_items VALUES (9122889247718497131, 8589934593);
INSERT INTO miner.miner_store_itemset_items VALUES (9122889247718497131, 8589934594);
INSERT INTO miner.miner_store_itemset_items VALUES (1082533255377337520, 12884901891);
INSERT INTO miner.miner_store_itemset_items VALUES (2427433106826228318, 12884901888);
INSERT INTO miner.miner_store_itemset_items VALUES (2427433106826228318, 12884901891);
INSERT INTO miner.miner_store_itemset_items VALUES (2813993279330924312, 12884901888);
INSERT INTO miner.miner_store_itemset_items VALUES (2813993279330924312, 12884901890);
INSERT INTO miner.miner_store_itemset_items VALUES (2946415728476977361, 12884901888);
INSERT INTO miner.miner_store_itemset_items VALUES (2946415728476977361, 12884901889);
INSERT INTO miner.miner_store_itemset_items VALUES (2946415728476977361, 12884901890);
INSERT INTO miner.miner_store_itemset_items VALUES (3136440111596872376, 12884901889);
INSERT INTO miner.miner_store_itemset_items VALUES (6435022325186658501, 12884901890);
INSERT INTO miner.miner_store_itemset_items VALUES (6746525834427293438, 12884901888);
INSERT INTO miner.miner_store_itemset_items VALUES (6904115117677207016, 12884901889);
INSERT INTO miner.miner_store_itemset_items VALUES (6904115117677207016, 12884901890);
INSERT INTO miner.miner_store_itemset_items VALUES (8418656255086388896, 12884901888);
INSERT INTO miner.miner_store_itemset_items VALUES (8418656255086388896, 12884901889);
INSERT INTO miner.miner_store_itemset_items VALUES (1116716170771937666, 17179869184);
INSERT INTO miner.miner_store_itemset_items VALUES (1116716170771937666, 17179869186);
INSERT INTO miner.miner_store_itemset_items VALUES (1312741925178858004, 17179869184);
INSERT INTO miner.miner_store_itemset_items VALUES (1312741925178858004, 17179869185);
INSERT INTO miner.miner_store_itemset_items VALUES (2659260309043635261, 17179869185);
INSERT INTO miner.miner_store_itemset_items VALUES (2730098444702978468, 17179869186);
INSERT INTO miner.miner_store_itemset_items VALUES (3373760488177774004, 17179869185);
INSERT INTO miner.miner_store_itemset_items VALUES (3373760488177774004, 17179869186);
INSERT INTO miner.miner_store_itemset_items VALUES (3481862216073051269, 17179869184);
INSERT INTO miner.miner_store_itemset_items VALUES (6259145260001983028, 17179869184);
INSERT INTO miner.miner_store_itemset_items VALUES (6259145260001983028, 17179869185);
INSERT INTO miner.miner_store_itemset_items VALUES (6259145260001983028, 17179869186);
INSERT INTO miner.miner_store_itemset_items VALUES (8461332129417200262, 17179869187);
INSERT INTO miner.miner_store_itemset_items VALUES (9102616360489491345, 17179869184);
INSERT INTO miner.miner_store_itemset_items VALUES (9102616360489491345, 17179869187);
INSERT INTO miner.miner_store_itemset_items VALUES (85253009323059593, 21474836483);
INSERT INTO miner.miner_store_itemset_items VALUES (86714400720162203, 21474836480);
INSERT INTO miner.miner_store_itemset_items VALUES (86714400720162203, 21474836481);
INSERT INTO miner.miner_store_itemset_items VALUES (149489175713046904, 21474836481);
INSERT INTO miner.miner_store_itemset_items VALUES (540871071034534946, 21474836482);
INSERT INTO miner.miner_store_itemset_items VALUES (1083644439996739592, 21474836481);
INSERT INTO miner.miner_store_itemset_items VALUES (1083644439996739592, 21474836482);
INSERT INTO miner.miner_store_itemset_items VALUES (3479515118624296723, 21474836480);
INSERT INTO miner.miner_store_itemset_items VALUES (3479515118624296723, 21474836482);
INSERT INTO miner.miner_store_itemset_items VALUES (6712958568702617387, 21474836480);
INSERT INTO miner.miner_store_itemset_items VALUES (6712958568702617387, 21474836481);
INSERT INTO miner.miner_store_itemset_items VALUES (6712958568702617387, 21474836482);
INSERT INTO miner.miner_store_itemset_items VALUES (8421175172831158224, 21474836480);
INSERT INTO miner.miner_store_itemset_items VALUES (8421175172831158224, 21474836483);
INSERT INTO miner.miner_store_itemset_items VALUES (9137741098870977378, 21474836480);
INSERT INTO miner.miner_store_itemset_items VALUES (2841000070757461870, 25769803777);
INSERT INTO miner.miner_store_itemset_items VALUES (6568637657834121740, 25769803776);
INSERT INTO miner.miner_store_itemset_items VALUES (6568637657834121740, 25769803777);
INSERT INTO miner.miner_store_itemset_items VALUES (7204997342312178348, 25769803776);
INSERT INTO miner.miner_store_itemset_items VALUES (1274264739551433036, 30064771074);
INSERT INTO miner.miner_store_itemset_items VALUES (1321616124190564696, 30064771072);
INSERT INTO miner.miner_store_itemset_items VALUES (5140810931864428669, 30064771072);
INSERT INTO miner.miner_store_itemset_items VALUES (5140810931864428669, 30064771073);
INSERT INTO miner.miner_store_itemset_items VALUES (6220854086910661940, 30064771073);
INSERT INTO miner.miner_store_itemset_items VALUES (8020687751766311390, 30064771073);
INSERT INTO miner.miner_store_itemset_items VALUES (8020687751766311390, 30064771074);
INSERT INTO miner.miner_store_itemsets VALUES (1444021564537785121, 1, 2, 'a, b', 1);
INSERT INTO miner.miner_store_itemsets VALUES (2683325293349507205, 1, 2, 'a, c', 1);
INSERT INTO miner.miner_store_itemsets VALUES (3897819438126532376, 1, 1, 'd', 1);
INSERT INTO miner.miner_store_itemsets VALUES (4846473849667691355, 1, 1, 'b', 1);
INSERT INTO miner.miner_store_itemsets VALUES (5472840790715429277, 1, 2, 'b, c', 1);
INSERT INTO miner.miner_store_itemsets VALUES (5885841029554932195, 1, 3, 'a, b, c', 1);
INSERT INTO miner.miner_store_itemsets VALUES (7120607851970019199, 1, 2, 'a, d', 1);
INSERT INTO miner.miner_store_itemsets VALUES (8023420361463042060, 1, 1, 'a', 1);
INSERT INTO miner.miner_store_itemsets VALUES (8711308291967378985, 1, 1, 'c', 1);
INSERT INTO miner.miner_store_itemsets VALUES (229801273567125179, 2, 2, 'a, b', 5);
INSERT INTO miner.miner_store_itemsets VALUES (1631287257452670301, 2, 2, 'a, c', 5);
INSERT INTO miner.miner_store_itemsets VALUES (2886265122026842732, 2, 1, 'c', 5);
INSERT INTO miner.miner_store_itemsets VALUES (4084916648784809952, 2, 2, 'b, c', 5);
INSERT INTO miner.miner_store_itemsets VALUES (7091889791901901270, 2, 1, 'd', 5);
INSERT INTO miner.miner_store_itemsets VALUES (7354730386163894645, 2, 1, 'a', 5);
INSERT INTO miner.miner_store_itemsets VALUES (8126478588504958332, 2, 2, 'a, d', 5);
INSERT INTO miner.miner_store_itemsets VALUES (8790721069566960715, 2, 1, 'b', 5);
INSERT INTO miner.miner_store_itemsets VALUES (9122889247718497131, 2, 3, 'a, b, c', 5);
INSERT INTO miner.miner_store_itemsets VALUES (1082533255377337520, 3, 1, 'd', 9);
INSERT INTO miner.miner_store_itemsets VALUES (2427433106826228318, 3, 2, 'a, d', 9);
INSERT INTO miner.miner_store_itemsets VALUES (2813993279330924312, 3, 2, 'a, c', 9);
INSERT INTO miner.miner_store_itemsets VALUES (2946415728476977361, 3, 3, 'a, b, c', 9);
INSERT INTO miner.miner_store_itemsets VALUES (3136440111596872376, 3, 1, 'b', 9);
INSERT INTO miner.miner_store_itemsets VALUES (6435022325186658501, 3, 1, 'c', 9);
INSERT INTO miner.miner_store_itemsets VALUES (6746525834427293438, 3, 1, 'a', 9);
INSERT INTO miner.miner_store_itemsets VALUES (6904115117677207016, 3, 2, 'b, c', 9);
INSERT INTO miner.miner_store_itemsets VALUES (8418656255086388896, 3, 2, 'a, b', 9);
INSERT INTO miner.miner_store_itemsets VALUES (1116716170771937666, 4, 2, 'a, c', 13);
INSERT INTO miner.miner_store_itemsets VALUES (1312741925178858004, 4, 2, 'a, b', 13);
INSERT INTO miner.miner_store_itemsets VALUES (2659260309043635261, 4, 1, 'b', 13);
INSERT INTO miner.miner_store_itemsets VALUES (2730098444702978468, 4, 1, 'c', 13);
INSERT INTO miner.miner_store_itemsets VALUES (3373760488177774004, 4, 2, 'b, c', 13);
INSERT INTO miner.miner_store_itemsets VALUES (3481862216073051269, 4, 1, 'a', 13);
INSERT INTO miner.miner_store_itemsets VALUES (6259145260001983028, 4, 3, 'a, b, c', 13);
INSERT INTO miner.miner_store_itemsets VALUES (8461332129417200262, 4, 1, 'd', 13);
INSERT INTO miner.miner_store_itemsets VALUES (9102616360489491345, 4, 2, 'a, d', 13);
INSERT INTO miner.miner_store_itemsets VALUES (85253009323059593, 5, 1, 'd', 17);
INSERT INTO miner.miner_store_itemsets VALUES (86714400720162203, 5, 2, 'a, b', 17);
INSERT INTO miner.miner_store_itemsets VALUES (149489175713046904, 5, 1, 'b', 17);
INSERT INTO miner.miner_store_itemsets VALUES (540871071034534946, 5, 1, 'c', 17);
INSERT INTO miner.miner_store_itemsets VALUES (1083644439996739592, 5, 2, 'b, c', 17);
INSERT INTO miner.miner_store_itemsets VALUES (3479515118624296723, 5, 2, 'a, c', 17);
INSERT INTO miner.miner_store_itemsets VALUES (6712958568702617387, 5, 3, 'a, b, c', 17);
INSERT INTO miner.miner_store_itemsets VALUES (8421175172831158224, 5, 2, 'a, d', 17);
INSERT INTO miner.miner_store_itemsets VALUES (9137741098870977378, 5, 1, 'a', 17);
INSERT INTO miner.miner_store_itemsets VALUES (2841000070757461870, 6, 1, 'b', 18);
INSERT INTO miner.miner_store_itemsets VALUES (6568637657834121740, 6, 2, 'a, b', 18);
INSERT INTO miner.miner_store_itemsets VALUES (7204997342312178348, 6, 1, 'a', 18);
INSERT INTO miner.miner_store_itemsets VALUES (1274264739551433036, 7, 1, 'c', 19);
INSERT INTO miner.miner_store_itemsets VALUES (1321616124190564696, 7, 1, 'a', 19);
INSERT INTO miner.miner_store_itemsets VALUES (5140810931864428669, 7, 2, 'a, b', 19);
INSERT INTO miner.miner_store_itemsets VALUES (6220854086910661940, 7, 1, 'b', 19);
INSERT INTO miner.miner_store_itemsets VALUES (8020687751766311390, 7, 2, 'b, c', 19);
INSERT INTO miner.miner_store_migration VALUES ('0006');
INSERT INTO miner.miner_store_rows VALUES (1, '5', 8589934593, 1704412800000000, 22500, 'bob', '["west"]');
INSERT INTO miner.miner_store_rows VALUES (1, '1', 8589934592, 1704067200000000, 12500, 'ann', '["east"]');
INSERT INTO miner.miner_store_rows VALUES (1, '4', 8589934593, 1704326400000000, 22500, NULL, '[null]');
INSERT INTO miner.miner_store_rows VALUES (1, '5', 8589934592, 1704412800000000, 12500, 'bob', '["west"]');
INSERT INTO miner.miner_store_rows VALUES (1, '1', 8589934593, 1704067200000000, 22500, 'ann', '["east"]');
INSERT INTO miner.miner_store_rows VALUES (1, '2', 8589934593, 1704153600000000, 45000, 'bob', '["west"]');
INSERT INTO miner.miner_store_rows VALUES (1, '2', 8589934592, 1704153600000000, 12500, 'bob', '["west"]');
INSERT INTO miner.miner_store_rows VALUES (1, '2', 8589934594, 1704153600000000, 32500, 'bob', '["west"]');
INSERT INTO miner.miner_store_rows VALUES (1, '5', 8589934594, 1704412800000000, 32500, 'bob', '["west"]');
INSERT INTO miner.miner_store_rows VALUES (2, '5', 8589934593, 1704412800000000, 22500, 'bob', '["west"]');
INSERT INTO miner.miner_store_rows VALUES (2, '6', 8589934595, 1704499200000000, 42500, 'ann', '["east"]');
INSERT INTO miner.miner_store_rows VALUES (2, '6', 8589934592, 1704499200000000, 12500, 'ann', '["east"]');
INSERT INTO miner.miner_store_rows VALUES (2, '5', 8589934594, 1704412800000000, 32500, 'bob', '["west"]');
INSERT INTO miner.miner_store_rows VALUES (2, '5', 8589934592, 1704412800000000, 12500, 'bob', '["west"]');
INSERT INTO miner.miner_store_rows VALUES (3, '5', 17179869185, 1704412800000000, 22500, 'bob', '["west"]');
INSERT INTO miner.miner_store_rows VALUES (3, '1', 17179869184, 1704067200000000, 12500, 'ann', '["east"]');
INSERT INTO miner.miner_store_rows VALUES (3, '4', 17179869185, 1704326400000000, 22500, NULL, '[null]');
INSERT INTO miner.miner_store_rows VALUES (3, '5', 17179869184, 1704412800000000, 12500, 'bob', '["west"]');
INSERT INTO miner.miner_store_rows VALUES (3, '1', 17179869185, 1704067200000000, 22500, 'ann', '["east"]');
INSERT INTO miner.miner_store_rows VALUES (3, '2', 17179869185, 1704153600000000, 45000, 'bob', '["west"]');
INSERT INTO miner.miner_store_rows VALUES (3, '2', 17179869184, 1704153600000000, 12500, 'bob', '["west"]');
INSERT INTO miner.miner_store_rows VALUES (3, '2', 17179869186, 1704153600000000, 32500, 'bob', '["west"]');
INSERT INTO miner.miner_store_rows VALUES (3, '5', 17179869186, 1704412800000000, 32500, 'bob', '["west"]');
INSERT INTO miner.miner_store_rows VALUES (4, '5', 17179869185, 1704412800000000, 22500, 'bob', '["west"]');
INSERT INTO miner.miner_store_rows VALUES (4, '6', 17179869187, 1704499200000000, 42500, 'ann', '["east"]');
INSERT INTO miner.miner_store_rows VALUES (4, '6', 17179869184, 1704499200000000, 12500, 'ann', '["east"]');
INSERT INTO miner.miner_store_rows VALUES (4, '5', 17179869186, 1704412800000000, 32500, 'bob', '["west"]');
INSERT INTO miner.miner_store_rows VALUES (4, '5', 17179869184, 1704412800000000, 12500, 'bob', '["west"]');
INSERT INTO miner.miner_store_rows VALUES (5, '1', 30064771072, NULL, NULL, NULL, NULL);
INSERT INTO miner.miner_store_rows VALUES (5, '1', 30064771073, NULL, NULL, NULL, NULL);
INSERT INTO miner.miner_store_rows VALUES (5, '2', 30064771073, NULL, NULL, NULL, NULL);
INSERT INTO miner.miner_store_rows VALUES (5, '2', 30064771074, NULL, NULL, NULL, NULL);
INSERT INTO miner.miner_store_rows VALUES (6, '7', 8589934594, 1704585600000000, 32500, 'bob', '["west"]');
INSERT INTO miner.miner_store_rows VALUES (6, '7', 8589934595, 1704585600000000, 42500, 'bob', '["west"]');
INSERT INTO miner.miner_store_rows VALUES (7, '7', 17179869186, 1704585600000000, 32500, 'bob', '["west"]');
INSERT INTO miner.miner_store_rows VALUES (7, '7', 17179869187, 1704585600000000, 42500, 'bob', '["west"]');
INSERT INTO miner.miner_store_rules VALUES ('ca053e950a770e77', 1, 1444021564537785121, 8711308291967378985, 1);
INSERT INTO miner.miner_store_rules VALUES ('d29e7a0ffbce3fb9', 1, 2683325293349507205, 4846473849667691355, 1);
INSERT INTO miner.miner_store_rules VALUES ('db0bab5074a9fdb7', 1, 3897819438126532376, 8023420361463042060, 1);
INSERT INTO miner.miner_store_rules VALUES ('e1a11d752f274300', 1, 4846473849667691355, 8023420361463042060, 1);
INSERT INTO miner.miner_store_rules VALUES ('e1a193304ea7088b', 1, 4846473849667691355, 8711308291967378985, 1);
INSERT INTO miner.miner_store_rules VALUES ('e1a1bb25904c3403', 1, 4846473849667691355, 2683325293349507205, 1);
INSERT INTO miner.miner_store_rules VALUES ('e5f907c951f49497', 1, 5472840790715429277, 8023420361463042060, 1);
INSERT INTO miner.miner_store_rules VALUES ('f7ac37e6fbc09775', 1, 8023420361463042060, 4846473849667691355, 1);
INSERT INTO miner.miner_store_rules VALUES ('f7aca42c1fa865f9', 1, 8023420361463042060, 8711308291967378985, 1);
INSERT INTO miner.miner_store_rules VALUES ('fc72155d93f4b0da', 1, 8711308291967378985, 4846473849667691355, 1);
INSERT INTO miner.miner_store_rules VALUES ('fc7261f54cba0330', 1, 8711308291967378985, 8023420361463042060, 1);
INSERT INTO miner.miner_store_rules VALUES ('fc72ce7ac9eaef07', 1, 8711308291967378985, 1444021564537785121, 1);
INSERT INTO miner.miner_store_rules VALUES ('f7ac6a5b718e9921', 1, 8023420361463042060, 5472840790715429277, 3);
INSERT INTO miner.miner_store_rules VALUES ('ca050014fed95463', 1, 1444021564537785121, 4846473849667691355, 4);
INSERT INTO miner.miner_store_rules VALUES ('ca0500670e115fef', 1, 1444021564537785121, 8711308291967378985, 4);
INSERT INTO miner.miner_store_rules VALUES ('ca05a0704e5a85f6', 1, 1444021564537785121, 8023420361463042060, 4);
INSERT INTO miner.miner_store_rules VALUES ('ca05def891213099', 1, 1444021564537785121, 3897819438126532376, 4);
INSERT INTO miner.miner_store_rules VALUES ('d29e430dceb75b84', 1, 2683325293349507205, 8711308291967378985, 4);
INSERT INTO miner.miner_store_rules VALUES ('d29e76e423aea813', 1, 2683325293349507205, 3897819438126532376, 4);
INSERT INTO miner.miner_store_rules VALUES ('d29e7efde392af46', 1, 2683325293349507205, 4846473849667691355, 4);
INSERT INTO miner.miner_store_rules VALUES ('d29ecdb0cfa4634c', 1, 2683325293349507205, 8023420361463042060, 4);
INSERT INTO miner.miner_store_rules VALUES ('e1a120554759d5c7', 1, 4846473849667691355, 8023420361463042060, 4);
INSERT INTO miner.miner_store_rules VALUES ('e1a140dafe21fefc', 1, 4846473849667691355, 3897819438126532376, 4);
INSERT INTO miner.miner_store_rules VALUES ('e1a18e3726ed51f2', 1, 4846473849667691355, 8711308291967378985, 4);
INSERT INTO miner.miner_store_rules VALUES ('e1a1f3e01ce64983', 1, 4846473849667691355, 4846473849667691355, 4);
INSERT INTO miner.miner_store_rules VALUES ('e5f903651d5a7966', 1, 5472840790715429277, 4846473849667691355, 4);
INSERT INTO miner.miner_store_rules VALUES ('e5f9734fe8a7a542', 1, 5472840790715429277, 8023420361463042060, 4);
INSERT INTO miner.miner_store_rules VALUES ('e5f98fd1bf11d098', 1, 5472840790715429277, 8711308291967378985, 4);
INSERT INTO miner.miner_store_rules VALUES ('e8d7129ca5b69f6d', 1, 5885841029554932195, 4846473849667691355, 4);
INSERT INTO miner.miner_store_rules VALUES ('e8d73a9d27942ad4', 1, 5885841029554932195, 8711308291967378985, 4);
INSERT INTO miner.miner_store_rules VALUES ('e8d786e7e553ce08', 1, 5885841029554932195, 8023420361463042060, 4);
INSERT INTO miner.miner_store_rules VALUES ('f7ac10ba91e97cf8', 1, 8023420361463042060, 4846473849667691355, 4);
INSERT INTO miner.miner_store_rules VALUES ('f7ac68bc136922a8', 1, 8023420361463042060, 8711308291967378985, 4);
INSERT INTO miner.miner_store_rules VALUES ('f7ac8f9666132bb3', 1, 8023420361463042060, 3897819438126532376, 4);
INSERT INTO miner.miner_store_rules VALUES ('f7acfa01e4865640', 1, 8023420361463042060, 8023420361463042060, 4);
INSERT INTO miner.miner_store_rules VALUES ('fc7239014358ad87', 1, 8711308291967378985, 8023420361463042060, 4);
INSERT INTO miner.miner_store_rules VALUES ('fc72819a7a55aacd', 1, 8711308291967378985, 8711308291967378985, 4);
INSERT INTO miner.miner_store_rules VALUES ('fc729359638a7636', 1, 8711308291967378985, 3897819438126532376, 4);
INSERT INTO miner.miner_store_rules VALUES ('fc72abd6a712fbd0', 1, 8711308291967378985, 4846473849667691355, 4);
INSERT INTO miner.miner_store_rules VALUES ('c19827276d397eac', 2, 229801273567125179, 2886265122026842732, 5);
INSERT INTO miner.miner_store_rules VALUES ('cb51622748d52da8', 2, 1631287257452670301, 8790721069566960715, 5);
INSERT INTO miner.miner_store_rules VALUES ('d4075bc86a2f398a', 2, 2886265122026842732, 229801273567125179, 5);
INSERT INTO miner.miner_store_rules VALUES ('d4078d39a19fd1ee', 2, 2886265122026842732, 8790721069566960715, 5);
INSERT INTO miner.miner_store_rules VALUES ('d40795f0919c14e2', 2, 2886265122026842732, 7354730386163894645, 5);
INSERT INTO miner.miner_store_rules VALUES ('dc58f56f920cba1d', 2, 4084916648784809952, 7354730386163894645, 5);
INSERT INTO miner.miner_store_rules VALUES ('f135eb47c8e0800d', 2, 7091889791901901270, 7354730386163894645, 5);
INSERT INTO miner.miner_store_rules VALUES ('f308d292edfe6ef4', 2, 7354730386163894645, 2886265122026842732, 5);
INSERT INTO miner.miner_store_rules VALUES ('f308fb356d6e6d89', 2, 7354730386163894645, 8790721069566960715, 5);
INSERT INTO miner.miner_store_rules VALUES ('fcff3888f2cc560d', 2, 8790721069566960715, 2886265122026842732, 5);
INSERT INTO miner.miner_store_rules VALUES ('fcff72aac1c4b922', 2, 8790721069566960715, 1631287257452670301, 5);
INSERT INTO miner.miner_store_rules VALUES ('fcffecbb56d04c87', 2, 8790721069566960715, 7354730386163894645, 5);
INSERT INTO miner.miner_store_rules VALUES ('f3081ee25193e52f', 2, 7354730386163894645, 4084916648784809952, 7);
INSERT INTO miner.miner_store_rules VALUES ('c19881601ed07f8f', 2, 229801273567125179, 8790721069566960715, 8);
INSERT INTO miner.miner_store_rules VALUES ('c1988c55f0b9f208', 2, 229801273567125179, 7091889791901901270, 8);
INSERT INTO miner.miner_store_rules VALUES ('c198a8801619e950', 2, 229801273567125179, 2886265122026842732, 8);
INSERT INTO miner.miner_store_rules VALUES ('c198d2a902d418c5', 2, 229801273567125179, 7354730386163894645, 8);
INSERT INTO miner.miner_store_rules VALUES ('cb51442dd5f7aa71', 2, 1631287257452670301, 8790721069566960715, 8);
INSERT INTO miner.miner_store_rules VALUES ('cb51734642502ab4', 2, 1631287257452670301, 2886265122026842732, 8);
INSERT INTO miner.miner_store_rules VALUES ('cb519fdf349fd15d', 2, 1631287257452670301, 7091889791901901270, 8);
INSERT INTO miner.miner_store_rules VALUES ('cb51b04787e81397', 2, 1631287257452670301, 7354730386163894645, 8);
INSERT INTO miner.miner_store_rules VALUES ('d40737498293c965', 2, 2886265122026842732, 2886265122026842732, 8);
INSERT INTO miner.miner_store_rules VALUES ('d4077ed3c22ddb17', 2, 2886265122026842732, 7091889791901901270, 8);
INSERT INTO miner.miner_store_rules VALUES ('d407909a0238d897', 2, 2886265122026842732, 7354730386163894645, 8);
INSERT INTO miner.miner_store_rules VALUES ('d407c6237865d51f', 2, 2886265122026842732, 8790721069566960715, 8);
INSERT INTO miner.miner_store_rules VALUES ('dc58007bc6200fd0', 2, 4084916648784809952, 8790721069566960715, 8);
INSERT INTO miner.miner_store_rules VALUES ('dc5826e97b26fe83', 2, 4084916648784809952, 2886265122026842732, 8);
INSERT INTO miner.miner_store_rules VALUES ('dc5853cb1077d269', 2, 4084916648784809952, 7354730386163894645, 8);
INSERT INTO miner.miner_store_rules VALUES ('f30849a03d4f1014', 2, 7354730386163894645, 2886265122026842732, 8);
INSERT INTO miner.miner_store_rules VALUES ('f308a1ac65c5d7cc', 2, 7354730386163894645, 7091889791901901270, 8);
INSERT INTO miner.miner_store_rules VALUES ('f308b35afbea755f', 2, 7354730386163894645, 8790721069566960715, 8);
INSERT INTO miner.miner_store_rules VALUES ('f308f1426e411853', 2, 7354730386163894645, 7354730386163894645, 8);
INSERT INTO miner.miner_store_rules VALUES ('fcff1fba192e4bd3', 2, 8790721069566960715, 7091889791901901270, 8);
INSERT INTO miner.miner_store_rules VALUES ('fcff33bec7c70f15', 2, 8790721069566960715, 7354730386163894645, 8);
INSERT INTO miner.miner_store_rules VALUES ('fcff8d452a360f5a', 2, 8790721069566960715, 8790721069566960715, 8);
INSERT INTO miner.miner_store_rules VALUES ('fcffd0d5265ff86e', 2, 8790721069566960715, 2886265122026842732, 8);
INSERT INTO miner.miner_store_rules VALUES ('ff4d0b79be4cc1c0', 2, 9122889247718497131, 8790721069566960715, 8);
INSERT INTO miner.miner_store_rules VALUES ('ff4db7188578fb45', 2, 9122889247718497131, 2886265122026842732, 8);
INSERT INTO miner.miner_store_rules VALUES ('ff4dc719cdb41ca0', 2, 9122889247718497131, 7354730386163894645, 8);
INSERT INTO miner.miner_store_rules VALUES ('c7820945b5d01767', 3, 1082533255377337520, 6746525834427293438, 9);
INSERT INTO miner.miner_store_rules VALUES ('d38655b800c4032f', 3, 2813993279330924312, 3136440111596872376, 9);
INSERT INTO miner.miner_store_rules VALUES ('d5c33257221be4b4', 3, 3136440111596872376, 6435022325186658501, 9);
INSERT INTO miner.miner_store_rules VALUES ('d5c3797086653ef0', 3, 3136440111596872376, 6746525834427293438, 9);
INSERT INTO miner.miner_store_rules VALUES ('d5c3b688ab04e6a2', 3, 3136440111596872376, 2813993279330924312, 9);
INSERT INTO miner.miner_store_rules VALUES ('eca65500486961c8', 3, 6435022325186658501, 6746525834427293438, 9);
INSERT INTO miner.miner_store_rules VALUES ('eca6a9fc2a610358', 3, 6435022325186658501, 8418656255086388896, 9);
INSERT INTO miner.miner_store_rules VALUES ('eca6d122281b4644', 3, 6435022325186658501, 3136440111596872376, 9);
INSERT INTO miner.miner_store_rules VALUES ('eed07413da8be651', 3, 6746525834427293438, 3136440111596872376, 9);
INSERT INTO miner.miner_store_rules VALUES ('eed0bff4d8459758', 3, 6746525834427293438, 6435022325186658501, 9);
INSERT INTO miner.miner_store_rules VALUES ('efe8830ea761ce0d', 3, 6904115117677207016, 6746525834427293438, 9);
INSERT INTO miner.miner_store_rules VALUES ('fa6aac9586dc9f4c', 3, 8418656255086388896, 6435022325186658501, 9);
INSERT INTO miner.miner_store_rules VALUES ('eed0e4eaa2106c98', 3, 6746525834427293438, 6904115117677207016, 11);
INSERT INTO miner.miner_store_rules VALUES ('d38642f7593ba61c', 3, 2813993279330924312, 1082533255377337520, 12);
INSERT INTO miner.miner_store_rules VALUES ('d38660a62e0182e2', 3, 2813993279330924312, 6746525834427293438, 12);
INSERT INTO miner.miner_store_rules VALUES ('d386632940c90fd8', 3, 2813993279330924312, 3136440111596872376, 12);
INSERT INTO miner.miner_store_rules VALUES ('d386bdba474a9477', 3, 2813993279330924312, 6435022325186658501, 12);
INSERT INTO miner.miner_store_rules VALUES ('d4713de8f72ea273', 3, 2946415728476977361, 3136440111596872376, 12);
INSERT INTO miner.miner_store_rules VALUES ('d471a3cedc0a8afd', 3, 2946415728476977361, 6746525834427293438, 12);
INSERT INTO miner.miner_store_rules VALUES ('d471bdc302ba90c6', 3, 2946415728476977361, 6435022325186658501, 12);
INSERT INTO miner.miner_store_rules VALUES ('d5c3408c82b14493', 3, 3136440111596872376, 6746525834427293438, 12);
INSERT INTO miner.miner_store_rules VALUES ('d5c39f223b4fb44e', 3, 3136440111596872376, 3136440111596872376, 12);
INSERT INTO miner.miner_store_rules VALUES ('d5c3bf9c803505ae', 3, 3136440111596872376, 6435022325186658501, 12);
INSERT INTO miner.miner_store_rules VALUES ('d5c3faa8e2277ccb', 3, 3136440111596872376, 1082533255377337520, 12);
INSERT INTO miner.miner_store_rules VALUES ('eca668d12d36d21e', 3, 6435022325186658501, 3136440111596872376, 12);
INSERT INTO miner.miner_store_rules VALUES ('eca67e5a1319764a', 3, 6435022325186658501, 6435022325186658501, 12);
INSERT INTO miner.miner_store_rules VALUES ('eca6aab841ffd18f', 3, 6435022325186658501, 6746525834427293438, 12);
INSERT INTO miner.miner_store_rules VALUES ('eca6fddd5eaf80e8', 3, 6435022325186658501, 1082533255377337520, 12);
INSERT INTO miner.miner_store_rules VALUES ('eed0342c162b64c3', 3, 6746525834427293438, 3136440111596872376, 12);
INSERT INTO miner.miner_store_rules VALUES ('eed03fbb5fa3b9c3', 3, 6746525834427293438, 6435022325186658501, 12);
INSERT INTO miner.miner_store_rules VALUES ('eed06c93e616e1db', 3, 6746525834427293438, 6746525834427293438, 12);
INSERT INTO miner.miner_store_rules VALUES ('eed0cd6a992f5022', 3, 6746525834427293438, 1082533255377337520, 12);
INSERT INTO miner.miner_store_rules VALUES ('efe800867bbc7a72', 3, 6904115117677207016, 3136440111596872376, 12);
INSERT INTO miner.miner_store_rules VALUES ('efe86c63ec3f263f', 3, 6904115117677207016, 6746525834427293438, 12);
INSERT INTO miner.miner_store_rules VALUES ('efe8d72a84ad5959', 3, 6904115117677207016, 6435022325186658501, 12);
INSERT INTO miner.miner_store_rules VALUES ('fa6a1c5eaec9c1ec', 3, 8418656255086388896, 1082533255377337520, 12);
INSERT INTO miner.miner_store_rules VALUES ('fa6a337e90e19d7a', 3, 8418656255086388896, 6435022325186658501, 12);
INSERT INTO miner.miner_store_rules VALUES ('fa6a43ee76967e54', 3, 8418656255086388896, 3136440111596872376, 12);
INSERT INTO miner.miner_store_rules VALUES ('fa6a8afa7b25504a', 3, 8418656255086388896, 6746525834427293438, 12);
INSERT INTO miner.miner_store_rules VALUES ('c7bfb156583f839c', 4, 1116716170771937666, 2659260309043635261, 13);
INSERT INTO miner.miner_store_rules VALUES ('c91b31ac298de864', 4, 1312741925178858004, 2730098444702978468, 13);
INSERT INTO miner.miner_store_rules VALUES ('d273024b5358cac3', 4, 2659260309043635261, 1116716170771937666, 13);
INSERT INTO miner.miner_store_rules VALUES ('d273a252af21f844', 4, 2659260309043635261, 3481862216073051269, 13);
INSERT INTO miner.miner_store_rules VALUES ('d273c75324238b12', 4, 2659260309043635261, 2730098444702978468, 13);
INSERT INTO miner.miner_store_rules VALUES ('d2f15886cf25c8fd', 4, 2730098444702978468, 2659260309043635261, 13);
INSERT INTO miner.miner_store_rules VALUES ('d2f15eefc0b9dd93', 4, 2730098444702978468, 3481862216073051269, 13);
INSERT INTO miner.miner_store_rules VALUES ('d2f1a4c41f64c289', 4, 2730098444702978468, 1312741925178858004, 13);
INSERT INTO miner.miner_store_rules VALUES ('d769b43742f6143b', 4, 3373760488177774004, 3481862216073051269, 13);
INSERT INTO miner.miner_store_rules VALUES ('d8296c4435ec4331', 4, 3481862216073051269, 2730098444702978468, 13);
INSERT INTO miner.miner_store_rules VALUES ('d82981891845ec24', 4, 3481862216073051269, 2659260309043635261, 13);
INSERT INTO miner.miner_store_rules VALUES ('fab63a9d8151e103', 4, 8461332129417200262, 3481862216073051269, 13);
INSERT INTO miner.miner_store_rules VALUES ('d8297df75b3d2bb2', 4, 3481862216073051269, 3373760488177774004, 15);
INSERT INTO miner.miner_store_rules VALUES ('c7bf31439faf51ef', 4, 1116716170771937666, 2659260309043635261, 16);
INSERT INTO miner.miner_store_rules VALUES ('c7bf3434ed7f4f8d', 4, 1116716170771937666, 8461332129417200262, 16);
INSERT INTO miner.miner_store_rules VALUES ('c7bf905257ce6bc9', 4, 1116716170771937666, 2730098444702978468, 16);
INSERT INTO miner.miner_store_rules VALUES ('c7bfee752e5baab5', 4, 1116716170771937666, 3481862216073051269, 16);
INSERT INTO miner.miner_store_rules VALUES ('c91b3b59f57ffe48', 4, 1312741925178858004, 2730098444702978468, 16);
INSERT INTO miner.miner_store_rules VALUES ('c91bcd7db1877f2c', 4, 1312741925178858004, 8461332129417200262, 16);
INSERT INTO miner.miner_store_rules VALUES ('c91bed2d2cc1e932', 4, 1312741925178858004, 3481862216073051269, 16);
INSERT INTO miner.miner_store_rules VALUES ('c91bf8f8e0fdb996', 4, 1312741925178858004, 2659260309043635261, 16);
INSERT INTO miner.miner_store_rules VALUES ('d2730b465cec9157', 4, 2659260309043635261, 2730098444702978468, 16);
INSERT INTO miner.miner_store_rules VALUES ('d273155c9d0257a6', 4, 2659260309043635261, 2659260309043635261, 16);
INSERT INTO miner.miner_store_rules VALUES ('d273a24b5924b93f', 4, 2659260309043635261, 8461332129417200262, 16);
INSERT INTO miner.miner_store_rules VALUES ('d273e882911bbda5', 4, 2659260309043635261, 3481862216073051269, 16);
INSERT INTO miner.miner_store_rules VALUES ('d2f1282fd0edb2c8', 4, 2730098444702978468, 8461332129417200262, 16);
INSERT INTO miner.miner_store_rules VALUES ('d2f12ab93ecd8a07', 4, 2730098444702978468, 3481862216073051269, 16);
INSERT INTO miner.miner_store_rules VALUES ('d2f15c9faedaa778', 4, 2730098444702978468, 2659260309043635261, 16);
INSERT INTO miner.miner_store_rules VALUES ('d2f1b3df1e021ab8', 4, 2730098444702978468, 2730098444702978468, 16);
INSERT INTO miner.miner_store_rules VALUES ('d76902e08182c13e', 4, 3373760488177774004, 3481862216073051269, 16);
INSERT INTO miner.miner_store_rules VALUES ('d769329b397912bf', 4, 3373760488177774004, 2730098444702978468, 16);
INSERT INTO miner.miner_store_rules VALUES ('d769f93457d1254d', 4, 3373760488177774004, 2659260309043635261, 16);
INSERT INTO miner.miner_store_rules VALUES ('d82932f2fc19d4b3', 4, 3481862216073051269, 8461332129417200262, 16);
INSERT INTO miner.miner_store_rules VALUES ('d8295298dc951e3b', 4, 3481862216073051269, 3481862216073051269, 16);
INSERT INTO miner.miner_store_rules VALUES ('d82994fe02baeac2', 4, 3481862216073051269, 2730098444702978468, 16);
INSERT INTO miner.miner_store_rules VALUES ('d829b8dd243efc1f', 4, 3481862216073051269, 2659260309043635261, 16);
INSERT INTO miner.miner_store_rules VALUES ('eb6e1b5161e1d44a', 4, 6259145260001983028, 2659260309043635261, 16);
INSERT INTO miner.miner_store_rules VALUES ('eb6ebd2e8437d98d', 4, 6259145260001983028, 2730098444702978468, 16);
INSERT INTO miner.miner_store_rules VALUES ('eb6ec723bf34d95c', 4, 6259145260001983028, 3481862216073051269, 16);
INSERT INTO miner.miner_store_rules VALUES ('c097f29e50d104a2', 5, 85253009323059593, 9137741098870977378, 17);
INSERT INTO miner.miner_store_rules VALUES ('c09aa2b4747d03f9', 5, 86714400720162203, 540871071034534946, 17);
INSERT INTO miner.miner_store_rules VALUES ('c10918557d4afe51', 5, 149489175713046904, 9137741098870977378, 17);
INSERT INTO miner.miner_store_rules VALUES ('c109c4279e194726', 5, 149489175713046904, 3479515118624296723, 17);
INSERT INTO miner.miner_store_rules VALUES ('c109dc78e0f0de38', 5, 149489175713046904, 540871071034534946, 17);
INSERT INTO miner.miner_store_rules VALUES ('c3c095e9371f0caa', 5, 540871071034534946, 9137741098870977378, 17);
INSERT INTO miner.miner_store_rules VALUES ('c3c0be4a2b59fd12', 5, 540871071034534946, 149489175713046904, 17);
INSERT INTO miner.miner_store_rules VALUES ('c3c0e964b344cdb4', 5, 540871071034534946, 86714400720162203, 17);
INSERT INTO miner.miner_store_rules VALUES ('c784f026017f2ffb', 5, 1083644439996739592, 9137741098870977378, 17);
INSERT INTO miner.miner_store_rules VALUES ('d824dabf692e0361', 5, 3479515118624296723, 149489175713046904, 17);
INSERT INTO miner.miner_store_rules VALUES ('ff675ae8f077431d', 5, 9137741098870977378, 540871071034534946, 17);
INSERT INTO miner.miner_store_rules VALUES ('d3b6b76ac6ece02e', 6, 2841000070757461870, 7204997342312178348, 18);
INSERT INTO miner.miner_store_rules VALUES ('f1fe028edd13d1d9', 6, 7204997342312178348, 2841000070757461870, 18);
INSERT INTO miner.miner_store_rules VALUES ('c8d7f0745602995b', 7, 1274264739551433036, 6220854086910661940, 19);
INSERT INTO miner.miner_store_rules VALUES ('c92bcdedc6291a08', 7, 1321616124190564696, 6220854086910661940, 19);
INSERT INTO miner.miner_store_rules VALUES ('eb2a16a594c2cccd', 7, 6220854086910661940, 1321616124190564696, 19);
INSERT INTO miner.miner_store_rules VALUES ('eb2ae87a172b1469', 7, 6220854086910661940, 1274264739551433036, 19);
INSERT INTO miner.miner_store_rulesets VALUES (1, 'tracked packed', 1, 1, '{"latest": {"revision": 2, "cutoff": -9223372036854775808, "max_size": 100000}, "full_run": {"revision": 2, "cutoff": -9223372036854775808, "max_size": 100000}, "item_count": 4, "levels_digest": "", "matches_digest": "", "later": null, "checksum": null}', '\x504b03042d000000000000002100528eac5effffffffffffffff0b0014006e756d626572732e6e70790100100098000000000000009800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000000000000000000000000000000004000000000504b03042d000000000000002100b59e963bffffffffffffffff0b001400616c6c6f7765642e6e70790100100084000000000000008400000000000000934e554d5059010076007b276465736372273a20277c6231272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a01010101504b03042d000000000000002100b59e963bffffffffffffffff0c00140072657175697265642e6e70790100100084000000000000008400000000000000934e554d5059010076007b276465736372273a20277c6231272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a01010101504b03042d000000000000002100092fee07ffffffffffffffff0e0014006974656d736574735f312e6e70790100100090000000000000009000000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c2031292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a03000000020000000100000000000000504b03042d000000000000002100056ac56cffffffffffffffff0c001400636f756e74735f312e6e707901001000a000000000000000a000000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0100000000000000030000000000000004000000000000000500000000000000504b03042d000000000000002100486152b8ffffffffffffffff0e0014006974656d736574735f322e6e707901001000a000000000000000a000000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c2032292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0000000003000000010000000200000000000000020000000000000001000000504b03042d000000000000002100d0fe76d6ffffffffffffffff0c001400636f756e74735f322e6e707901001000a000000000000000a000000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0100000000000000020000000000000003000000000000000300000000000000504b03042d0000000000000021006942564dffffffffffffffff0e0014006974656d736574735f332e6e7079010010008c000000000000008c00000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028312c2033292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000100000002000000504b03042d000000000000002100dd9d9bd0ffffffffffffffff0c001400636f756e74735f332e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028312c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0200000000000000504b01022d032d000000000000002100528eac5e98000000980000000b00000000000000000000008001000000006e756d626572732e6e7079504b01022d032d000000000000002100b59e963b84000000840000000b00000000000000000000008001d5000000616c6c6f7765642e6e7079504b01022d032d000000000000002100b59e963b84000000840000000c000000000000000000000080019601000072657175697265642e6e7079504b01022d032d000000000000002100092fee0790000000900000000e00000000000000000000008001580200006974656d736574735f312e6e7079504b01022d032d000000000000002100056ac56ca0000000a00000000c0000000000000000000000800128030000636f756e74735f312e6e7079504b01022d032d000000000000002100486152b8a0000000a00000000e00000000000000000000008001060400006974656d736574735f322e6e7079504b01022d032d000000000000002100d0fe76d6a0000000a00000000c00000000000000000000008001e6040000636f756e74735f322e6e7079504b01022d032d0000000000000021006942564d8c0000008c0000000e00000000000000000000008001c40500006974656d736574735f332e6e7079504b01022d032d000000000000002100dd9d9bd088000000880000000c0000000000000000000000800190060000636f756e74735f332e6e7079504b050600000000090009000e020000560700000000', NULL, NULL);
INSERT INTO miner.miner_store_rulesets VALUES (2, 'tracked packed/store=east', 1, 2, '{"latest": {"revision": 3, "cutoff": -9223372036854775808, "max_size": 100000}, "full_run": {"revision": 3, "cutoff": -9223372036854775808, "max_size": 100000}, "item_count": 4, "levels_digest": "", "matches_digest": "", "later": null, "checksum": null}', '\x504b03042d000000000000002100528eac5effffffffffffffff0b0014006e756d626572732e6e70790100100098000000000000009800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000000000000000000000000000000004000000000504b03042d000000000000002100b59e963bffffffffffffffff0b001400616c6c6f7765642e6e70790100100084000000000000008400000000000000934e554d5059010076007b276465736372273a20277c6231272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a01010101504b03042d000000000000002100b59e963bffffffffffffffff0c00140072657175697265642e6e70790100100084000000000000008400000000000000934e554d5059010076007b276465736372273a20277c6231272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a01010101504b03042d000000000000002100170d6bc2ffffffffffffffff0e0014006974656d736574735f312e6e70790100100090000000000000009000000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c2031292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a01000000020000000300000000000000504b03042d0000000000000021009b72c809ffffffffffffffff0c001400636f756e74735f312e6e707901001000a000000000000000a000000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0100000000000000010000000000000001000000000000000300000000000000504b03042d000000000000002100f9aff5aeffffffffffffffff0e0014006974656d736574735f322e6e70790100100098000000000000009800000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c2032292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000100000000000000020000000000000003000000504b03042d0000000000000021003322b8e5ffffffffffffffff0c001400636f756e74735f322e6e70790100100098000000000000009800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a010000000000000001000000000000000100000000000000504b01022d032d000000000000002100528eac5e98000000980000000b00000000000000000000008001000000006e756d626572732e6e7079504b01022d032d000000000000002100b59e963b84000000840000000b00000000000000000000008001d5000000616c6c6f7765642e6e7079504b01022d032d000000000000002100b59e963b84000000840000000c000000000000000000000080019601000072657175697265642e6e7079504b01022d032d000000000000002100170d6bc290000000900000000e00000000000000000000008001580200006974656d736574735f312e6e7079504b01022d032d0000000000000021009b72c809a0000000a00000000c0000000000000000000000800128030000636f756e74735f312e6e7079504b01022d032d000000000000002100f9aff5ae98000000980000000e00000000000000000000008001060400006974656d736574735f322e6e7079504b01022d032d0000000000000021003322b8e598000000980000000c00000000000000000000008001de040000636f756e74735f322e6e7079504b0506000000000700070098010000b40500000000', 1, 'store=east');
INSERT INTO miner.miner_store_rulesets VALUES (3, 'tracked packed/store=west', 1, 3, '{"latest": {"revision": 3, "cutoff": -9223372036854775808, "max_size": 100000}, "full_run": {"revision": 3, "cutoff": -9223372036854775808, "max_size": 100000}, "item_count": 4, "levels_digest": "", "matches_digest": "", "later": null, "checksum": null}', '\x504b03042d000000000000002100528eac5effffffffffffffff0b0014006e756d626572732e6e70790100100098000000000000009800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000000000000000000000000000000004000000000504b03042d000000000000002100b59e963bffffffffffffffff0b001400616c6c6f7765642e6e70790100100084000000000000008400000000000000934e554d5059010076007b276465736372273a20277c6231272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a01010101504b03042d000000000000002100b59e963bffffffffffffffff0c00140072657175697265642e6e70790100100084000000000000008400000000000000934e554d5059010076007b276465736372273a20277c6231272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a01010101504b03042d000000000000002100f6c8501dffffffffffffffff0e0014006974656d736574735f312e6e7079010010008c000000000000008c00000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c2031292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000100000002000000504b03042d0000000000000021000a38e11affffffffffffffff0c001400636f756e74735f312e6e70790100100098000000000000009800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a020000000000000002000000000000000200000000000000504b03042d00000000000000210002c8e3daffffffffffffffff0e0014006974656d736574735f322e6e70790100100098000000000000009800000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c2032292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000100000000000000020000000100000002000000504b03042d0000000000000021000a38e11affffffffffffffff0c001400636f756e74735f322e6e70790100100098000000000000009800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a020000000000000002000000000000000200000000000000504b03042d0000000000000021006942564dffffffffffffffff0e0014006974656d736574735f332e6e7079010010008c000000000000008c00000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028312c2033292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000100000002000000504b03042d000000000000002100dd9d9bd0ffffffffffffffff0c001400636f756e74735f332e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028312c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0200000000000000504b01022d032d000000000000002100528eac5e98000000980000000b00000000000000000000008001000000006e756d626572732e6e7079504b01022d032d000000000000002100b59e963b84000000840000000b00000000000000000000008001d5000000616c6c6f7765642e6e7079504b01022d032d000000000000002100b59e963b84000000840000000c000000000000000000000080019601000072657175697265642e6e7079504b01022d032d000000000000002100f6c8501d8c0000008c0000000e00000000000000000000008001580200006974656d736574735f312e6e7079504b01022d032d0000000000000021000a38e11a98000000980000000c0000000000000000000000800124030000636f756e74735f312e6e7079504b01022d032d00000000000000210002c8e3da98000000980000000e00000000000000000000008001fa0300006974656d736574735f322e6e7079504b01022d032d0000000000000021000a38e11a98000000980000000c00000000000000000000008001d2040000636f756e74735f322e6e7079504b01022d032d0000000000000021006942564d8c0000008c0000000e00000000000000000000008001a80500006974656d736574735f332e6e7079504b01022d032d000000000000002100dd9d9bd088000000880000000c0000000000000000000000800174060000636f756e74735f332e6e7079504b050600000000090009000e0200003a0700000000', 1, 'store=west');
INSERT INTO miner.miner_store_rulesets VALUES (4, 'tracked packed later', 1, 4, '{"latest": {"revision": 3, "cutoff": -9223372036854775808, "max_size": 100000}, "full_run": {"revision": 3, "cutoff": -9223372036854775808, "max_size": 100000}, "item_count": 4, "levels_digest": "", "matches_digest": "", "later": "any", "checksum": null}', '\x504b03042d000000000000002100528eac5effffffffffffffff0b0014006e756d626572732e6e70790100100098000000000000009800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000000000000000000000000000000004000000000504b03042d000000000000002100690bbc75ffffffffffffffff0b001400616c6c6f7765642e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20277c6231272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028382c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0101010101010101504b03042d000000000000002100768eedd3ffffffffffffffff0c00140072657175697265642e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20277c6231272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028382c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0001000100010001504b03042d000000000000002100bdb76f43ffffffffffffffff0e0014006974656d736574735f312e6e707901001000a000000000000000a000000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028382c2031292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0300000007000000010000000500000006000000000000000200000004000000504b03042d000000000000002100b5dc8f16ffffffffffffffff0c001400636f756e74735f312e6e707901001000c000000000000000c000000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028382c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a01000000000000000100000000000000020000000000000002000000000000000100000000000000020000000000000002000000000000000200000000000000504b03042d0000000000000021008d3aa024ffffffffffffffff0e0014006974656d736574735f322e6e707901001000f800000000000000f800000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a202831352c2032292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000300000002000000030000000300000004000000000000000700000002000000070000000400000007000000000000000100000001000000020000000100000004000000000000000500000002000000050000000400000005000000020000000400000000000000040000000000000002000000504b03042d000000000000002100eb7ceae4ffffffffffffffff0c001400636f756e74735f322e6e707901001000f800000000000000f800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a202831352c292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a010000000000000001000000000000000100000000000000010000000000000001000000000000000100000000000000020000000000000002000000000000000200000000000000020000000000000002000000000000000100000000000000010000000000000002000000000000000200000000000000504b03042d000000000000002100015f1fa6ffffffffffffffff0e0014006974656d736574735f332e6e70790100100010010000000000001001000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a202831322c2033292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000200000003000000000000000300000004000000020000000300000004000000000000000200000007000000000000000400000007000000000000000100000002000000000000000100000004000000010000000200000004000000000000000200000005000000000000000400000005000000020000000400000005000000000000000200000004000000504b03042d0000000000000021008b4776d3ffffffffffffffff0c001400636f756e74735f332e6e707901001000e000000000000000e000000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a202831322c292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a010000000000000001000000000000000100000000000000010000000000000001000000000000000200000000000000020000000000000001000000000000000200000000000000010000000000000001000000000000000100000000000000504b03042d000000000000002100bb13b00effffffffffffffff0e0014006974656d736574735f342e6e707901001000b000000000000000b000000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c2034292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000200000003000000040000000000000001000000020000000400000000000000020000000400000005000000504b03042d0000000000000021003322b8e5ffffffffffffffff0c001400636f756e74735f342e6e70790100100098000000000000009800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a010000000000000001000000000000000100000000000000504b01022d032d000000000000002100528eac5e98000000980000000b00000000000000000000008001000000006e756d626572732e6e7079504b01022d032d000000000000002100690bbc7588000000880000000b00000000000000000000008001d5000000616c6c6f7765642e6e7079504b01022d032d000000000000002100768eedd388000000880000000c000000000000000000000080019a01000072657175697265642e6e7079504b01022d032d000000000000002100bdb76f43a0000000a00000000e00000000000000000000008001600200006974656d736574735f312e6e7079504b01022d032d000000000000002100b5dc8f16c0000000c00000000c0000000000000000000000800140030000636f756e74735f312e6e7079504b01022d032d0000000000000021008d3aa024f8000000f80000000e000000000000000000000080013e0400006974656d736574735f322e6e7079504b01022d032d000000000000002100eb7ceae4f8000000f80000000c0000000000000000000000800176050000636f756e74735f322e6e7079504b01022d032d000000000000002100015f1fa610010000100100000e00000000000000000000008001ac0600006974656d736574735f332e6e7079504b01022d032d0000000000000021008b4776d3e0000000e00000000c00000000000000000000008001fc070000636f756e74735f332e6e7079504b01022d032d000000000000002100bb13b00eb0000000b00000000e000000000000000000000080011a0900006974656d736574735f342e6e7079504b01022d032d0000000000000021003322b8e598000000980000000c000000000000000000000080010a0a0000636f756e74735f342e6e7079504b0506000000000b000b0084020000e00a00000000', NULL, NULL);
INSERT INTO miner.miner_store_rulesets VALUES (5, 'ingested packed', 2, 5, '{"latest": {"revision": 2, "cutoff": -9223372036854775808, "max_size": 100000}, "full_run": {"revision": 2, "cutoff": -9223372036854775808, "max_size": 100000}, "item_count": 4, "levels_digest": "", "matches_digest": "", "later": null, "checksum": null}', '\x504b03042d000000000000002100528eac5effffffffffffffff0b0014006e756d626572732e6e70790100100098000000000000009800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000000000000000000000000000000004000000000504b03042d000000000000002100b59e963bffffffffffffffff0b001400616c6c6f7765642e6e70790100100084000000000000008400000000000000934e554d5059010076007b276465736372273a20277c6231272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a01010101504b03042d000000000000002100b59e963bffffffffffffffff0c00140072657175697265642e6e70790100100084000000000000008400000000000000934e554d5059010076007b276465736372273a20277c6231272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a01010101504b03042d000000000000002100092fee07ffffffffffffffff0e0014006974656d736574735f312e6e70790100100090000000000000009000000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c2031292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a03000000020000000100000000000000504b03042d000000000000002100056ac56cffffffffffffffff0c001400636f756e74735f312e6e707901001000a000000000000000a000000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0100000000000000030000000000000004000000000000000500000000000000504b03042d000000000000002100486152b8ffffffffffffffff0e0014006974656d736574735f322e6e707901001000a000000000000000a000000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c2032292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0000000003000000010000000200000000000000020000000000000001000000504b03042d000000000000002100d0fe76d6ffffffffffffffff0c001400636f756e74735f322e6e707901001000a000000000000000a000000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0100000000000000020000000000000003000000000000000300000000000000504b03042d0000000000000021006942564dffffffffffffffff0e0014006974656d736574735f332e6e7079010010008c000000000000008c00000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028312c2033292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000100000002000000504b03042d000000000000002100dd9d9bd0ffffffffffffffff0c001400636f756e74735f332e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028312c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0200000000000000504b01022d032d000000000000002100528eac5e98000000980000000b00000000000000000000008001000000006e756d626572732e6e7079504b01022d032d000000000000002100b59e963b84000000840000000b00000000000000000000008001d5000000616c6c6f7765642e6e7079504b01022d032d000000000000002100b59e963b84000000840000000c000000000000000000000080019601000072657175697265642e6e7079504b01022d032d000000000000002100092fee0790000000900000000e00000000000000000000008001580200006974656d736574735f312e6e7079504b01022d032d000000000000002100056ac56ca0000000a00000000c0000000000000000000000800128030000636f756e74735f312e6e7079504b01022d032d000000000000002100486152b8a0000000a00000000e00000000000000000000008001060400006974656d736574735f322e6e7079504b01022d032d000000000000002100d0fe76d6a0000000a00000000c00000000000000000000008001e6040000636f756e74735f322e6e7079504b01022d032d0000000000000021006942564d8c0000008c0000000e00000000000000000000008001c40500006974656d736574735f332e6e7079504b01022d032d000000000000002100dd9d9bd088000000880000000c0000000000000000000000800190060000636f756e74735f332e6e7079504b050600000000090009000e020000560700000000', NULL, NULL);
INSERT INTO miner.miner_store_rulesets VALUES (6, 'ingested packed/store=east', 2, 6, '{"latest": {"revision": 2, "cutoff": -9223372036854775808, "max_size": 100000}, "full_run": {"revision": 2, "cutoff": -9223372036854775808, "max_size": 100000}, "item_count": 4, "levels_digest": "", "matches_digest": "", "later": null, "checksum": null}', '\x504b03042d000000000000002100528eac5effffffffffffffff0b0014006e756d626572732e6e70790100100098000000000000009800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000000000000000000000000000000004000000000504b03042d000000000000002100b59e963bffffffffffffffff0b001400616c6c6f7765642e6e70790100100084000000000000008400000000000000934e554d5059010076007b276465736372273a20277c6231272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a01010101504b03042d000000000000002100b59e963bffffffffffffffff0c00140072657175697265642e6e70790100100084000000000000008400000000000000934e554d5059010076007b276465736372273a20277c6231272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a01010101504b03042d000000000000002100170d6bc2ffffffffffffffff0e0014006974656d736574735f312e6e70790100100090000000000000009000000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c2031292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a01000000020000000300000000000000504b03042d0000000000000021009b72c809ffffffffffffffff0c001400636f756e74735f312e6e707901001000a000000000000000a000000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0100000000000000010000000000000001000000000000000300000000000000504b03042d000000000000002100f9aff5aeffffffffffffffff0e0014006974656d736574735f322e6e70790100100098000000000000009800000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c2032292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000100000000000000020000000000000003000000504b03042d0000000000000021003322b8e5ffffffffffffffff0c001400636f756e74735f322e6e70790100100098000000000000009800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a010000000000000001000000000000000100000000000000504b01022d032d000000000000002100528eac5e98000000980000000b00000000000000000000008001000000006e756d626572732e6e7079504b01022d032d000000000000002100b59e963b84000000840000000b00000000000000000000008001d5000000616c6c6f7765642e6e7079504b01022d032d000000000000002100b59e963b84000000840000000c000000000000000000000080019601000072657175697265642e6e7079504b01022d032d000000000000002100170d6bc290000000900000000e00000000000000000000008001580200006974656d736574735f312e6e7079504b01022d032d0000000000000021009b72c809a0000000a00000000c0000000000000000000000800128030000636f756e74735f312e6e7079504b01022d032d000000000000002100f9aff5ae98000000980000000e00000000000000000000008001060400006974656d736574735f322e6e7079504b01022d032d0000000000000021003322b8e598000000980000000c00000000000000000000008001de040000636f756e74735f322e6e7079504b0506000000000700070098010000b40500000000', 2, 'store=east');
INSERT INTO miner.miner_store_rulesets VALUES (7, 'ingested packed/store=west', 2, 7, '{"latest": {"revision": 2, "cutoff": -9223372036854775808, "max_size": 100000}, "full_run": {"revision": 2, "cutoff": -9223372036854775808, "max_size": 100000}, "item_count": 4, "levels_digest": "", "matches_digest": "", "later": null, "checksum": null}', '\x504b03042d000000000000002100528eac5effffffffffffffff0b0014006e756d626572732e6e70790100100098000000000000009800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000000000000000000000000000000004000000000504b03042d000000000000002100b59e963bffffffffffffffff0b001400616c6c6f7765642e6e70790100100084000000000000008400000000000000934e554d5059010076007b276465736372273a20277c6231272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a01010101504b03042d000000000000002100b59e963bffffffffffffffff0c00140072657175697265642e6e70790100100084000000000000008400000000000000934e554d5059010076007b276465736372273a20277c6231272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a01010101504b03042d000000000000002100f6c8501dffffffffffffffff0e0014006974656d736574735f312e6e7079010010008c000000000000008c00000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c2031292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000100000002000000504b03042d0000000000000021000a38e11affffffffffffffff0c001400636f756e74735f312e6e70790100100098000000000000009800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a020000000000000002000000000000000200000000000000504b03042d00000000000000210002c8e3daffffffffffffffff0e0014006974656d736574735f322e6e70790100100098000000000000009800000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c2032292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000100000000000000020000000100000002000000504b03042d0000000000000021000a38e11affffffffffffffff0c001400636f756e74735f322e6e70790100100098000000000000009800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a020000000000000002000000000000000200000000000000504b03042d0000000000000021006942564dffffffffffffffff0e0014006974656d736574735f332e6e7079010010008c000000000000008c00000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028312c2033292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000100000002000000504b03042d000000000000002100dd9d9bd0ffffffffffffffff0c001400636f756e74735f332e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028312c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0200000000000000504b01022d032d000000000000002100528eac5e98000000980000000b00000000000000000000008001000000006e756d626572732e6e7079504b01022d032d000000000000002100b59e963b84000000840000000b00000000000000000000008001d5000000616c6c6f7765642e6e7079504b01022d032d000000000000002100b59e963b84000000840000000c000000000000000000000080019601000072657175697265642e6e7079504b01022d032d000000000000002100f6c8501d8c0000008c0000000e00000000000000000000008001580200006974656d736574735f312e6e7079504b01022d032d0000000000000021000a38e11a98000000980000000c0000000000000000000000800124030000636f756e74735f312e6e7079504b01022d032d00000000000000210002c8e3da98000000980000000e00000000000000000000008001fa0300006974656d736574735f322e6e7079504b01022d032d0000000000000021000a38e11a98000000980000000c00000000000000000000008001d2040000636f756e74735f322e6e7079504b01022d032d0000000000000021006942564d8c0000008c0000000e00000000000000000000008001a80500006974656d736574735f332e6e7079504b01022d032d000000000000002100dd9d9bd088000000880000000c0000000000000000000000800174060000636f756e74735f332e6e7079504b050600000000090009000e0200003a0700000000', 2, 'store=west');
INSERT INTO miner.miner_store_rulesets VALUES (8, 'ingested packed later', 2, 8, '{"latest": {"revision": 2, "cutoff": -9223372036854775808, "max_size": 100000}, "full_run": {"revision": 2, "cutoff": -9223372036854775808, "max_size": 100000}, "item_count": 4, "levels_digest": "", "matches_digest": "", "later": "any", "checksum": null}', '\x504b03042d000000000000002100528eac5effffffffffffffff0b0014006e756d626572732e6e70790100100098000000000000009800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000000000000000000000000000000004000000000504b03042d000000000000002100690bbc75ffffffffffffffff0b001400616c6c6f7765642e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20277c6231272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028382c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0101010101010101504b03042d000000000000002100768eedd3ffffffffffffffff0c00140072657175697265642e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20277c6231272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028382c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0001000100010001504b03042d000000000000002100bdb76f43ffffffffffffffff0e0014006974656d736574735f312e6e707901001000a000000000000000a000000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028382c2031292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0300000007000000010000000500000006000000000000000200000004000000504b03042d000000000000002100b5dc8f16ffffffffffffffff0c001400636f756e74735f312e6e707901001000c000000000000000c000000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028382c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a01000000000000000100000000000000020000000000000002000000000000000100000000000000020000000000000002000000000000000200000000000000504b03042d0000000000000021008d3aa024ffffffffffffffff0e0014006974656d736574735f322e6e707901001000f800000000000000f800000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a202831352c2032292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000300000002000000030000000300000004000000000000000700000002000000070000000400000007000000000000000100000001000000020000000100000004000000000000000500000002000000050000000400000005000000020000000400000000000000040000000000000002000000504b03042d000000000000002100eb7ceae4ffffffffffffffff0c001400636f756e74735f322e6e707901001000f800000000000000f800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a202831352c292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a010000000000000001000000000000000100000000000000010000000000000001000000000000000100000000000000020000000000000002000000000000000200000000000000020000000000000002000000000000000100000000000000010000000000000002000000000000000200000000000000504b03042d000000000000002100015f1fa6ffffffffffffffff0e0014006974656d736574735f332e6e70790100100010010000000000001001000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a202831322c2033292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000200000003000000000000000300000004000000020000000300000004000000000000000200000007000000000000000400000007000000000000000100000002000000000000000100000004000000010000000200000004000000000000000200000005000000000000000400000005000000020000000400000005000000000000000200000004000000504b03042d0000000000000021008b4776d3ffffffffffffffff0c001400636f756e74735f332e6e707901001000e000000000000000e000000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a202831322c292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a010000000000000001000000000000000100000000000000010000000000000001000000000000000200000000000000020000000000000001000000000000000200000000000000010000000000000001000000000000000100000000000000504b03042d000000000000002100bb13b00effffffffffffffff0e0014006974656d736574735f342e6e707901001000b000000000000000b000000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c2034292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000200000003000000040000000000000001000000020000000400000000000000020000000400000005000000504b03042d0000000000000021003322b8e5ffffffffffffffff0c001400636f756e74735f342e6e70790100100098000000000000009800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a010000000000000001000000000000000100000000000000504b01022d032d000000000000002100528eac5e98000000980000000b00000000000000000000008001000000006e756d626572732e6e7079504b01022d032d000000000000002100690bbc7588000000880000000b00000000000000000000008001d5000000616c6c6f7765642e6e7079504b01022d032d000000000000002100768eedd388000000880000000c000000000000000000000080019a01000072657175697265642e6e7079504b01022d032d000000000000002100bdb76f43a0000000a00000000e00000000000000000000008001600200006974656d736574735f312e6e7079504b01022d032d000000000000002100b5dc8f16c0000000c00000000c0000000000000000000000800140030000636f756e74735f312e6e7079504b01022d032d0000000000000021008d3aa024f8000000f80000000e000000000000000000000080013e0400006974656d736574735f322e6e7079504b01022d032d000000000000002100eb7ceae4f8000000f80000000c0000000000000000000000800176050000636f756e74735f322e6e7079504b01022d032d000000000000002100015f1fa610010000100100000e00000000000000000000008001ac0600006974656d736574735f332e6e7079504b01022d032d0000000000000021008b4776d3e0000000e00000000c00000000000000000000008001fc070000636f756e74735f332e6e7079504b01022d032d000000000000002100bb13b00eb0000000b00000000e000000000000000000000080011a0900006974656d736574735f342e6e7079504b01022d032d0000000000000021003322b8e598000000980000000c000000000000000000000080010a0a0000636f756e74735f342e6e7079504b0506000000000b000b0084020000e00a00000000', NULL, NULL);
INSERT INTO miner.miner_store_rulesets VALUES (9, 'tracked in place', 3, 9, '{"latest": {"revision": 2, "cutoff": -9223372036854775808, "max_size": 100000}, "full_run": {"revision": 2, "cutoff": -9223372036854775808, "max_size": 100000}, "item_count": 4, "levels_digest": "", "matches_digest": "", "later": null, "checksum": null}', '\x504b03042d000000000000002100528eac5effffffffffffffff0b0014006e756d626572732e6e70790100100098000000000000009800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000000000000000000000000000000004000000000504b03042d000000000000002100b59e963bffffffffffffffff0b001400616c6c6f7765642e6e70790100100084000000000000008400000000000000934e554d5059010076007b276465736372273a20277c6231272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a01010101504b03042d000000000000002100b59e963bffffffffffffffff0c00140072657175697265642e6e70790100100084000000000000008400000000000000934e554d5059010076007b276465736372273a20277c6231272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a01010101504b03042d000000000000002100092fee07ffffffffffffffff0e0014006974656d736574735f312e6e70790100100090000000000000009000000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c2031292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a03000000020000000100000000000000504b03042d000000000000002100056ac56cffffffffffffffff0c001400636f756e74735f312e6e707901001000a000000000000000a000000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0100000000000000030000000000000004000000000000000500000000000000504b03042d000000000000002100486152b8ffffffffffffffff0e0014006974656d736574735f322e6e707901001000a000000000000000a000000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c2032292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0000000003000000010000000200000000000000020000000000000001000000504b03042d000000000000002100d0fe76d6ffffffffffffffff0c001400636f756e74735f322e6e707901001000a000000000000000a000000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0100000000000000020000000000000003000000000000000300000000000000504b03042d0000000000000021006942564dffffffffffffffff0e0014006974656d736574735f332e6e7079010010008c000000000000008c00000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028312c2033292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000100000002000000504b03042d000000000000002100dd9d9bd0ffffffffffffffff0c001400636f756e74735f332e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028312c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0200000000000000504b01022d032d000000000000002100528eac5e98000000980000000b00000000000000000000008001000000006e756d626572732e6e7079504b01022d032d000000000000002100b59e963b84000000840000000b00000000000000000000008001d5000000616c6c6f7765642e6e7079504b01022d032d000000000000002100b59e963b84000000840000000c000000000000000000000080019601000072657175697265642e6e7079504b01022d032d000000000000002100092fee0790000000900000000e00000000000000000000008001580200006974656d736574735f312e6e7079504b01022d032d000000000000002100056ac56ca0000000a00000000c0000000000000000000000800128030000636f756e74735f312e6e7079504b01022d032d000000000000002100486152b8a0000000a00000000e00000000000000000000008001060400006974656d736574735f322e6e7079504b01022d032d000000000000002100d0fe76d6a0000000a00000000c00000000000000000000008001e6040000636f756e74735f322e6e7079504b01022d032d0000000000000021006942564d8c0000008c0000000e00000000000000000000008001c40500006974656d736574735f332e6e7079504b01022d032d000000000000002100dd9d9bd088000000880000000c0000000000000000000000800190060000636f756e74735f332e6e7079504b050600000000090009000e020000560700000000', NULL, NULL);
INSERT INTO miner.miner_store_rulesets VALUES (10, 'tracked in place/store=east', 3, 10, '{"latest": {"revision": 3, "cutoff": -9223372036854775808, "max_size": 100000}, "full_run": {"revision": 3, "cutoff": -9223372036854775808, "max_size": 100000}, "item_count": 4, "levels_digest": "", "matches_digest": "", "later": null, "checksum": null}', '\x504b03042d000000000000002100528eac5effffffffffffffff0b0014006e756d626572732e6e70790100100098000000000000009800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000000000000000000000000000000004000000000504b03042d000000000000002100b59e963bffffffffffffffff0b001400616c6c6f7765642e6e70790100100084000000000000008400000000000000934e554d5059010076007b276465736372273a20277c6231272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a01010101504b03042d000000000000002100b59e963bffffffffffffffff0c00140072657175697265642e6e70790100100084000000000000008400000000000000934e554d5059010076007b276465736372273a20277c6231272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a01010101504b03042d000000000000002100170d6bc2ffffffffffffffff0e0014006974656d736574735f312e6e70790100100090000000000000009000000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c2031292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a01000000020000000300000000000000504b03042d0000000000000021009b72c809ffffffffffffffff0c001400636f756e74735f312e6e707901001000a000000000000000a000000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0100000000000000010000000000000001000000000000000300000000000000504b03042d000000000000002100f9aff5aeffffffffffffffff0e0014006974656d736574735f322e6e70790100100098000000000000009800000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c2032292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000100000000000000020000000000000003000000504b03042d0000000000000021003322b8e5ffffffffffffffff0c001400636f756e74735f322e6e70790100100098000000000000009800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a010000000000000001000000000000000100000000000000504b01022d032d000000000000002100528eac5e98000000980000000b00000000000000000000008001000000006e756d626572732e6e7079504b01022d032d000000000000002100b59e963b84000000840000000b00000000000000000000008001d5000000616c6c6f7765642e6e7079504b01022d032d000000000000002100b59e963b84000000840000000c000000000000000000000080019601000072657175697265642e6e7079504b01022d032d000000000000002100170d6bc290000000900000000e00000000000000000000008001580200006974656d736574735f312e6e7079504b01022d032d0000000000000021009b72c809a0000000a00000000c0000000000000000000000800128030000636f756e74735f312e6e7079504b01022d032d000000000000002100f9aff5ae98000000980000000e00000000000000000000008001060400006974656d736574735f322e6e7079504b01022d032d0000000000000021003322b8e598000000980000000c00000000000000000000008001de040000636f756e74735f322e6e7079504b0506000000000700070098010000b40500000000', 3, 'store=east');
INSERT INTO miner.miner_store_rulesets VALUES (11, 'tracked in place/store=west', 3, 11, '{"latest": {"revision": 3, "cutoff": -9223372036854775808, "max_size": 100000}, "full_run": {"revision": 3, "cutoff": -9223372036854775808, "max_size": 100000}, "item_count": 4, "levels_digest": "", "matches_digest": "", "later": null, "checksum": null}', '\x504b03042d000000000000002100528eac5effffffffffffffff0b0014006e756d626572732e6e70790100100098000000000000009800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000000000000000000000000000000004000000000504b03042d000000000000002100b59e963bffffffffffffffff0b001400616c6c6f7765642e6e70790100100084000000000000008400000000000000934e554d5059010076007b276465736372273a20277c6231272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a01010101504b03042d000000000000002100b59e963bffffffffffffffff0c00140072657175697265642e6e70790100100084000000000000008400000000000000934e554d5059010076007b276465736372273a20277c6231272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a01010101504b03042d000000000000002100f6c8501dffffffffffffffff0e0014006974656d736574735f312e6e7079010010008c000000000000008c00000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c2031292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000100000002000000504b03042d0000000000000021000a38e11affffffffffffffff0c001400636f756e74735f312e6e70790100100098000000000000009800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a020000000000000002000000000000000200000000000000504b03042d00000000000000210002c8e3daffffffffffffffff0e0014006974656d736574735f322e6e70790100100098000000000000009800000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c2032292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000100000000000000020000000100000002000000504b03042d0000000000000021000a38e11affffffffffffffff0c001400636f756e74735f322e6e70790100100098000000000000009800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a020000000000000002000000000000000200000000000000504b03042d0000000000000021006942564dffffffffffffffff0e0014006974656d736574735f332e6e7079010010008c000000000000008c00000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028312c2033292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000100000002000000504b03042d000000000000002100dd9d9bd0ffffffffffffffff0c001400636f756e74735f332e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028312c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0200000000000000504b01022d032d000000000000002100528eac5e98000000980000000b00000000000000000000008001000000006e756d626572732e6e7079504b01022d032d000000000000002100b59e963b84000000840000000b00000000000000000000008001d5000000616c6c6f7765642e6e7079504b01022d032d000000000000002100b59e963b84000000840000000c000000000000000000000080019601000072657175697265642e6e7079504b01022d032d000000000000002100f6c8501d8c0000008c0000000e00000000000000000000008001580200006974656d736574735f312e6e7079504b01022d032d0000000000000021000a38e11a98000000980000000c0000000000000000000000800124030000636f756e74735f312e6e7079504b01022d032d00000000000000210002c8e3da98000000980000000e00000000000000000000008001fa0300006974656d736574735f322e6e7079504b01022d032d0000000000000021000a38e11a98000000980000000c00000000000000000000008001d2040000636f756e74735f322e6e7079504b01022d032d0000000000000021006942564d8c0000008c0000000e00000000000000000000008001a80500006974656d736574735f332e6e7079504b01022d032d000000000000002100dd9d9bd088000000880000000c0000000000000000000000800174060000636f756e74735f332e6e7079504b050600000000090009000e0200003a0700000000', 3, 'store=west');
INSERT INTO miner.miner_store_rulesets VALUES (12, 'tracked in place later', 3, 12, '{"latest": {"revision": 3, "cutoff": -9223372036854775808, "max_size": 100000}, "full_run": {"revision": 3, "cutoff": -9223372036854775808, "max_size": 100000}, "item_count": 4, "levels_digest": "", "matches_digest": "", "later": "any", "checksum": null}', '\x504b03042d000000000000002100528eac5effffffffffffffff0b0014006e756d626572732e6e70790100100098000000000000009800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000000000000000000000000000000004000000000504b03042d000000000000002100690bbc75ffffffffffffffff0b001400616c6c6f7765642e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20277c6231272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028382c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0101010101010101504b03042d000000000000002100768eedd3ffffffffffffffff0c00140072657175697265642e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20277c6231272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028382c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0001000100010001504b03042d000000000000002100bdb76f43ffffffffffffffff0e0014006974656d736574735f312e6e707901001000a000000000000000a000000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028382c2031292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0300000007000000010000000500000006000000000000000200000004000000504b03042d000000000000002100b5dc8f16ffffffffffffffff0c001400636f756e74735f312e6e707901001000c000000000000000c000000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028382c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a01000000000000000100000000000000020000000000000002000000000000000100000000000000020000000000000002000000000000000200000000000000504b03042d0000000000000021008d3aa024ffffffffffffffff0e0014006974656d736574735f322e6e707901001000f800000000000000f800000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a202831352c2032292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000300000002000000030000000300000004000000000000000700000002000000070000000400000007000000000000000100000001000000020000000100000004000000000000000500000002000000050000000400000005000000020000000400000000000000040000000000000002000000504b03042d000000000000002100eb7ceae4ffffffffffffffff0c001400636f756e74735f322e6e707901001000f800000000000000f800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a202831352c292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a010000000000000001000000000000000100000000000000010000000000000001000000000000000100000000000000020000000000000002000000000000000200000000000000020000000000000002000000000000000100000000000000010000000000000002000000000000000200000000000000504b03042d000000000000002100015f1fa6ffffffffffffffff0e0014006974656d736574735f332e6e70790100100010010000000000001001000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a202831322c2033292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000200000003000000000000000300000004000000020000000300000004000000000000000200000007000000000000000400000007000000000000000100000002000000000000000100000004000000010000000200000004000000000000000200000005000000000000000400000005000000020000000400000005000000000000000200000004000000504b03042d0000000000000021008b4776d3ffffffffffffffff0c001400636f756e74735f332e6e707901001000e000000000000000e000000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a202831322c292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a010000000000000001000000000000000100000000000000010000000000000001000000000000000200000000000000020000000000000001000000000000000200000000000000010000000000000001000000000000000100000000000000504b03042d000000000000002100bb13b00effffffffffffffff0e0014006974656d736574735f342e6e707901001000b000000000000000b000000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c2034292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000200000003000000040000000000000001000000020000000400000000000000020000000400000005000000504b03042d0000000000000021003322b8e5ffffffffffffffff0c001400636f756e74735f342e6e70790100100098000000000000009800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a010000000000000001000000000000000100000000000000504b01022d032d000000000000002100528eac5e98000000980000000b00000000000000000000008001000000006e756d626572732e6e7079504b01022d032d000000000000002100690bbc7588000000880000000b00000000000000000000008001d5000000616c6c6f7765642e6e7079504b01022d032d000000000000002100768eedd388000000880000000c000000000000000000000080019a01000072657175697265642e6e7079504b01022d032d000000000000002100bdb76f43a0000000a00000000e00000000000000000000008001600200006974656d736574735f312e6e7079504b01022d032d000000000000002100b5dc8f16c0000000c00000000c0000000000000000000000800140030000636f756e74735f312e6e7079504b01022d032d0000000000000021008d3aa024f8000000f80000000e000000000000000000000080013e0400006974656d736574735f322e6e7079504b01022d032d000000000000002100eb7ceae4f8000000f80000000c0000000000000000000000800176050000636f756e74735f322e6e7079504b01022d032d000000000000002100015f1fa610010000100100000e00000000000000000000008001ac0600006974656d736574735f332e6e7079504b01022d032d0000000000000021008b4776d3e0000000e00000000c00000000000000000000008001fc070000636f756e74735f332e6e7079504b01022d032d000000000000002100bb13b00eb0000000b00000000e000000000000000000000080011a0900006974656d736574735f342e6e7079504b01022d032d0000000000000021003322b8e598000000980000000c000000000000000000000080010a0a0000636f756e74735f342e6e7079504b0506000000000b000b0084020000e00a00000000', NULL, NULL);
INSERT INTO miner.miner_store_rulesets VALUES (13, 'ingested in place', 4, 13, '{"latest": {"revision": 2, "cutoff": -9223372036854775808, "max_size": 100000}, "full_run": {"revision": 2, "cutoff": -9223372036854775808, "max_size": 100000}, "item_count": 4, "levels_digest": "", "matches_digest": "", "later": null, "checksum": null}', '\x504b03042d000000000000002100528eac5effffffffffffffff0b0014006e756d626572732e6e70790100100098000000000000009800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000000000000000000000000000000004000000000504b03042d000000000000002100b59e963bffffffffffffffff0b001400616c6c6f7765642e6e70790100100084000000000000008400000000000000934e554d5059010076007b276465736372273a20277c6231272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a01010101504b03042d000000000000002100b59e963bffffffffffffffff0c00140072657175697265642e6e70790100100084000000000000008400000000000000934e554d5059010076007b276465736372273a20277c6231272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a01010101504b03042d000000000000002100092fee07ffffffffffffffff0e0014006974656d736574735f312e6e70790100100090000000000000009000000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c2031292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a03000000020000000100000000000000504b03042d000000000000002100056ac56cffffffffffffffff0c001400636f756e74735f312e6e707901001000a000000000000000a000000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0100000000000000030000000000000004000000000000000500000000000000504b03042d000000000000002100486152b8ffffffffffffffff0e0014006974656d736574735f322e6e707901001000a000000000000000a000000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c2032292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0000000003000000010000000200000000000000020000000000000001000000504b03042d000000000000002100d0fe76d6ffffffffffffffff0c001400636f756e74735f322e6e707901001000a000000000000000a000000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0100000000000000020000000000000003000000000000000300000000000000504b03042d0000000000000021006942564dffffffffffffffff0e0014006974656d736574735f332e6e7079010010008c000000000000008c00000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028312c2033292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000100000002000000504b03042d000000000000002100dd9d9bd0ffffffffffffffff0c001400636f756e74735f332e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028312c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0200000000000000504b01022d032d000000000000002100528eac5e98000000980000000b00000000000000000000008001000000006e756d626572732e6e7079504b01022d032d000000000000002100b59e963b84000000840000000b00000000000000000000008001d5000000616c6c6f7765642e6e7079504b01022d032d000000000000002100b59e963b84000000840000000c000000000000000000000080019601000072657175697265642e6e7079504b01022d032d000000000000002100092fee0790000000900000000e00000000000000000000008001580200006974656d736574735f312e6e7079504b01022d032d000000000000002100056ac56ca0000000a00000000c0000000000000000000000800128030000636f756e74735f312e6e7079504b01022d032d000000000000002100486152b8a0000000a00000000e00000000000000000000008001060400006974656d736574735f322e6e7079504b01022d032d000000000000002100d0fe76d6a0000000a00000000c00000000000000000000008001e6040000636f756e74735f322e6e7079504b01022d032d0000000000000021006942564d8c0000008c0000000e00000000000000000000008001c40500006974656d736574735f332e6e7079504b01022d032d000000000000002100dd9d9bd088000000880000000c0000000000000000000000800190060000636f756e74735f332e6e7079504b050600000000090009000e020000560700000000', NULL, NULL);
INSERT INTO miner.miner_store_rulesets VALUES (14, 'ingested in place/store=east', 4, 14, '{"latest": {"revision": 2, "cutoff": -9223372036854775808, "max_size": 100000}, "full_run": {"revision": 2, "cutoff": -9223372036854775808, "max_size": 100000}, "item_count": 4, "levels_digest": "", "matches_digest": "", "later": null, "checksum": null}', '\x504b03042d000000000000002100528eac5effffffffffffffff0b0014006e756d626572732e6e70790100100098000000000000009800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000000000000000000000000000000004000000000504b03042d000000000000002100b59e963bffffffffffffffff0b001400616c6c6f7765642e6e70790100100084000000000000008400000000000000934e554d5059010076007b276465736372273a20277c6231272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a01010101504b03042d000000000000002100b59e963bffffffffffffffff0c00140072657175697265642e6e70790100100084000000000000008400000000000000934e554d5059010076007b276465736372273a20277c6231272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a01010101504b03042d000000000000002100170d6bc2ffffffffffffffff0e0014006974656d736574735f312e6e70790100100090000000000000009000000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c2031292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a01000000020000000300000000000000504b03042d0000000000000021009b72c809ffffffffffffffff0c001400636f756e74735f312e6e707901001000a000000000000000a000000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0100000000000000010000000000000001000000000000000300000000000000504b03042d000000000000002100f9aff5aeffffffffffffffff0e0014006974656d736574735f322e6e70790100100098000000000000009800000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c2032292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000100000000000000020000000000000003000000504b03042d0000000000000021003322b8e5ffffffffffffffff0c001400636f756e74735f322e6e70790100100098000000000000009800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a010000000000000001000000000000000100000000000000504b01022d032d000000000000002100528eac5e98000000980000000b00000000000000000000008001000000006e756d626572732e6e7079504b01022d032d000000000000002100b59e963b84000000840000000b00000000000000000000008001d5000000616c6c6f7765642e6e7079504b01022d032d000000000000002100b59e963b84000000840000000c000000000000000000000080019601000072657175697265642e6e7079504b01022d032d000000000000002100170d6bc290000000900000000e00000000000000000000008001580200006974656d736574735f312e6e7079504b01022d032d0000000000000021009b72c809a0000000a00000000c0000000000000000000000800128030000636f756e74735f312e6e7079504b01022d032d000000000000002100f9aff5ae98000000980000000e00000000000000000000008001060400006974656d736574735f322e6e7079504b01022d032d0000000000000021003322b8e598000000980000000c00000000000000000000008001de040000636f756e74735f322e6e7079504b0506000000000700070098010000b40500000000', 4, 'store=east');
INSERT INTO miner.miner_store_rulesets VALUES (15, 'ingested in place/store=west', 4, 15, '{"latest": {"revision": 2, "cutoff": -9223372036854775808, "max_size": 100000}, "full_run": {"revision": 2, "cutoff": -9223372036854775808, "max_size": 100000}, "item_count": 4, "levels_digest": "", "matches_digest": "", "later": null, "checksum": null}', '\x504b03042d000000000000002100528eac5effffffffffffffff0b0014006e756d626572732e6e70790100100098000000000000009800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000000000000000000000000000000004000000000504b03042d000000000000002100b59e963bffffffffffffffff0b001400616c6c6f7765642e6e70790100100084000000000000008400000000000000934e554d5059010076007b276465736372273a20277c6231272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a01010101504b03042d000000000000002100b59e963bffffffffffffffff0c00140072657175697265642e6e70790100100084000000000000008400000000000000934e554d5059010076007b276465736372273a20277c6231272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a01010101504b03042d000000000000002100f6c8501dffffffffffffffff0e0014006974656d736574735f312e6e7079010010008c000000000000008c00000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c2031292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000100000002000000504b03042d0000000000000021000a38e11affffffffffffffff0c001400636f756e74735f312e6e70790100100098000000000000009800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a020000000000000002000000000000000200000000000000504b03042d00000000000000210002c8e3daffffffffffffffff0e0014006974656d736574735f322e6e70790100100098000000000000009800000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c2032292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000100000000000000020000000100000002000000504b03042d0000000000000021000a38e11affffffffffffffff0c001400636f756e74735f322e6e70790100100098000000000000009800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a020000000000000002000000000000000200000000000000504b03042d0000000000000021006942564dffffffffffffffff0e0014006974656d736574735f332e6e7079010010008c000000000000008c00000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028312c2033292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000100000002000000504b03042d000000000000002100dd9d9bd0ffffffffffffffff0c001400636f756e74735f332e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028312c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0200000000000000504b01022d032d000000000000002100528eac5e98000000980000000b00000000000000000000008001000000006e756d626572732e6e7079504b01022d032d000000000000002100b59e963b84000000840000000b00000000000000000000008001d5000000616c6c6f7765642e6e7079504b01022d032d000000000000002100b59e963b84000000840000000c000000000000000000000080019601000072657175697265642e6e7079504b01022d032d000000000000002100f6c8501d8c0000008c0000000e00000000000000000000008001580200006974656d736574735f312e6e7079504b01022d032d0000000000000021000a38e11a98000000980000000c0000000000000000000000800124030000636f756e74735f312e6e7079504b01022d032d00000000000000210002c8e3da98000000980000000e00000000000000000000008001fa0300006974656d736574735f322e6e7079504b01022d032d0000000000000021000a38e11a98000000980000000c00000000000000000000008001d2040000636f756e74735f322e6e7079504b01022d032d0000000000000021006942564d8c0000008c0000000e00000000000000000000008001a80500006974656d736574735f332e6e7079504b01022d032d000000000000002100dd9d9bd088000000880000000c0000000000000000000000800174060000636f756e74735f332e6e7079504b050600000000090009000e0200003a0700000000', 4, 'store=west');
INSERT INTO miner.miner_store_rulesets VALUES (16, 'ingested in place later', 4, 16, '{"latest": {"revision": 2, "cutoff": -9223372036854775808, "max_size": 100000}, "full_run": {"revision": 2, "cutoff": -9223372036854775808, "max_size": 100000}, "item_count": 4, "levels_digest": "", "matches_digest": "", "later": "any", "checksum": null}', '\x504b03042d000000000000002100528eac5effffffffffffffff0b0014006e756d626572732e6e70790100100098000000000000009800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000000000000000000000000000000004000000000504b03042d000000000000002100690bbc75ffffffffffffffff0b001400616c6c6f7765642e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20277c6231272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028382c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0101010101010101504b03042d000000000000002100768eedd3ffffffffffffffff0c00140072657175697265642e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20277c6231272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028382c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0001000100010001504b03042d000000000000002100bdb76f43ffffffffffffffff0e0014006974656d736574735f312e6e707901001000a000000000000000a000000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028382c2031292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0300000007000000010000000500000006000000000000000200000004000000504b03042d000000000000002100b5dc8f16ffffffffffffffff0c001400636f756e74735f312e6e707901001000c000000000000000c000000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028382c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a01000000000000000100000000000000020000000000000002000000000000000100000000000000020000000000000002000000000000000200000000000000504b03042d0000000000000021008d3aa024ffffffffffffffff0e0014006974656d736574735f322e6e707901001000f800000000000000f800000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a202831352c2032292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000300000002000000030000000300000004000000000000000700000002000000070000000400000007000000000000000100000001000000020000000100000004000000000000000500000002000000050000000400000005000000020000000400000000000000040000000000000002000000504b03042d000000000000002100eb7ceae4ffffffffffffffff0c001400636f756e74735f322e6e707901001000f800000000000000f800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a202831352c292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a010000000000000001000000000000000100000000000000010000000000000001000000000000000100000000000000020000000000000002000000000000000200000000000000020000000000000002000000000000000100000000000000010000000000000002000000000000000200000000000000504b03042d000000000000002100015f1fa6ffffffffffffffff0e0014006974656d736574735f332e6e70790100100010010000000000001001000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a202831322c2033292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000200000003000000000000000300000004000000020000000300000004000000000000000200000007000000000000000400000007000000000000000100000002000000000000000100000004000000010000000200000004000000000000000200000005000000000000000400000005000000020000000400000005000000000000000200000004000000504b03042d0000000000000021008b4776d3ffffffffffffffff0c001400636f756e74735f332e6e707901001000e000000000000000e000000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a202831322c292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a010000000000000001000000000000000100000000000000010000000000000001000000000000000200000000000000020000000000000001000000000000000200000000000000010000000000000001000000000000000100000000000000504b03042d000000000000002100bb13b00effffffffffffffff0e0014006974656d736574735f342e6e707901001000b000000000000000b000000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c2034292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000200000003000000040000000000000001000000020000000400000000000000020000000400000005000000504b03042d0000000000000021003322b8e5ffffffffffffffff0c001400636f756e74735f342e6e70790100100098000000000000009800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a010000000000000001000000000000000100000000000000504b01022d032d000000000000002100528eac5e98000000980000000b00000000000000000000008001000000006e756d626572732e6e7079504b01022d032d000000000000002100690bbc7588000000880000000b00000000000000000000008001d5000000616c6c6f7765642e6e7079504b01022d032d000000000000002100768eedd388000000880000000c000000000000000000000080019a01000072657175697265642e6e7079504b01022d032d000000000000002100bdb76f43a0000000a00000000e00000000000000000000008001600200006974656d736574735f312e6e7079504b01022d032d000000000000002100b5dc8f16c0000000c00000000c0000000000000000000000800140030000636f756e74735f312e6e7079504b01022d032d0000000000000021008d3aa024f8000000f80000000e000000000000000000000080013e0400006974656d736574735f322e6e7079504b01022d032d000000000000002100eb7ceae4f8000000f80000000c0000000000000000000000800176050000636f756e74735f322e6e7079504b01022d032d000000000000002100015f1fa610010000100100000e00000000000000000000008001ac0600006974656d736574735f332e6e7079504b01022d032d0000000000000021008b4776d3e0000000e00000000c00000000000000000000008001fc070000636f756e74735f332e6e7079504b01022d032d000000000000002100bb13b00eb0000000b00000000e000000000000000000000080011a0900006974656d736574735f342e6e7079504b01022d032d0000000000000021003322b8e598000000980000000c000000000000000000000080010a0a0000636f756e74735f342e6e7079504b0506000000000b000b0084020000e00a00000000', NULL, NULL);
INSERT INTO miner.miner_store_rulesets VALUES (17, 'window', 5, 17, '{"latest": {"revision": 2, "cutoff": 1704240000000000, "max_size": 100000}, "full_run": {"revision": 2, "cutoff": 1704240000000000, "max_size": 100000}, "item_count": 4, "levels_digest": "", "matches_digest": "", "later": null, "checksum": null}', '\x504b03042d000000000000002100528eac5effffffffffffffff0b0014006e756d626572732e6e70790100100098000000000000009800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000000000000000000000000000000004000000000504b03042d000000000000002100b59e963bffffffffffffffff0b001400616c6c6f7765642e6e70790100100084000000000000008400000000000000934e554d5059010076007b276465736372273a20277c6231272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a01010101504b03042d000000000000002100b59e963bffffffffffffffff0c00140072657175697265642e6e70790100100084000000000000008400000000000000934e554d5059010076007b276465736372273a20277c6231272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a01010101504b03042d0000000000000021001afafffeffffffffffffffff0e0014006974656d736574735f312e6e70790100100090000000000000009000000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c2031292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a03000000010000000200000000000000504b03042d000000000000002100416f1e78ffffffffffffffff0c001400636f756e74735f312e6e707901001000a000000000000000a000000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0100000000000000020000000000000002000000000000000300000000000000504b03042d000000000000002100561c79ddffffffffffffffff0e0014006974656d736574735f322e6e707901001000a000000000000000a000000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c2032292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0000000003000000010000000200000000000000010000000000000002000000504b03042d000000000000002100057262c5ffffffffffffffff0c001400636f756e74735f322e6e707901001000a000000000000000a000000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0100000000000000010000000000000001000000000000000200000000000000504b03042d0000000000000021006942564dffffffffffffffff0e0014006974656d736574735f332e6e7079010010008c000000000000008c00000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028312c2033292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000100000002000000504b03042d0000000000000021003e9a145effffffffffffffff0c001400636f756e74735f332e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028312c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0100000000000000504b01022d032d000000000000002100528eac5e98000000980000000b00000000000000000000008001000000006e756d626572732e6e7079504b01022d032d000000000000002100b59e963b84000000840000000b00000000000000000000008001d5000000616c6c6f7765642e6e7079504b01022d032d000000000000002100b59e963b84000000840000000c000000000000000000000080019601000072657175697265642e6e7079504b01022d032d0000000000000021001afafffe90000000900000000e00000000000000000000008001580200006974656d736574735f312e6e7079504b01022d032d000000000000002100416f1e78a0000000a00000000c0000000000000000000000800128030000636f756e74735f312e6e7079504b01022d032d000000000000002100561c79dda0000000a00000000e00000000000000000000008001060400006974656d736574735f322e6e7079504b01022d032d000000000000002100057262c5a0000000a00000000c00000000000000000000008001e6040000636f756e74735f322e6e7079504b01022d032d0000000000000021006942564d8c0000008c0000000e00000000000000000000008001c40500006974656d736574735f332e6e7079504b01022d032d0000000000000021003e9a145e88000000880000000c0000000000000000000000800190060000636f756e74735f332e6e7079504b050600000000090009000e020000560700000000', NULL, NULL);
INSERT INTO miner.miner_store_rulesets VALUES (18, 'keyless', 6, 18, '{"latest": {"revision": 2, "cutoff": -9223372036854775808, "max_size": 100000}, "full_run": {"revision": 2, "cutoff": -9223372036854775808, "max_size": 100000}, "item_count": 2, "levels_digest": "", "matches_digest": "", "later": null, "checksum": null}', '\x504b03042d000000000000002100528eac5effffffffffffffff0b0014006e756d626572732e6e70790100100098000000000000009800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000000000000000000000000000000004000000000504b03042d0000000000000021007829bc2affffffffffffffff0b001400616c6c6f7765642e6e70790100100082000000000000008200000000000000934e554d5059010076007b276465736372273a20277c6231272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028322c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0101504b03042d0000000000000021007829bc2affffffffffffffff0c00140072657175697265642e6e70790100100082000000000000008200000000000000934e554d5059010076007b276465736372273a20277c6231272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028322c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0101504b03042d0000000000000021004b66a508ffffffffffffffff0e0014006974656d736574735f312e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028322c2031292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0000000001000000504b03042d00000000000000210060487e0cffffffffffffffff0c001400636f756e74735f312e6e70790100100090000000000000009000000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028322c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a02000000000000000300000000000000504b03042d00000000000000210050da5bfeffffffffffffffff0e0014006974656d736574735f322e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028312c2032292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0000000001000000504b03042d000000000000002100dd9d9bd0ffffffffffffffff0c001400636f756e74735f322e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028312c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0200000000000000504b01022d032d000000000000002100528eac5e98000000980000000b00000000000000000000008001000000006e756d626572732e6e7079504b01022d032d0000000000000021007829bc2a82000000820000000b00000000000000000000008001d5000000616c6c6f7765642e6e7079504b01022d032d0000000000000021007829bc2a82000000820000000c000000000000000000000080019401000072657175697265642e6e7079504b01022d032d0000000000000021004b66a50888000000880000000e00000000000000000000008001540200006974656d736574735f312e6e7079504b01022d032d00000000000000210060487e0c90000000900000000c000000000000000000000080011c030000636f756e74735f312e6e7079504b01022d032d00000000000000210050da5bfe88000000880000000e00000000000000000000008001ea0300006974656d736574735f322e6e7079504b01022d032d000000000000002100dd9d9bd088000000880000000c00000000000000000000008001b2040000636f756e74735f322e6e7079504b0506000000000700070098010000780500000000', NULL, NULL);
INSERT INTO miner.miner_store_rulesets VALUES (19, 'numbered', 7, 19, '{"latest": {"revision": 1, "cutoff": -9223372036854775808, "max_size": 100000}, "full_run": {"revision": 1, "cutoff": -9223372036854775808, "max_size": 100000}, "item_count": 3, "levels_digest": "", "matches_digest": "", "later": null, "checksum": null}', '\x504b03042d000000000000002100528eac5effffffffffffffff0b0014006e756d626572732e6e70790100100098000000000000009800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000000000000000000000000000000004000000000504b03042d00000000000000210057a297a2ffffffffffffffff0b001400616c6c6f7765642e6e70790100100083000000000000008300000000000000934e554d5059010076007b276465736372273a20277c6231272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a010101504b03042d00000000000000210057a297a2ffffffffffffffff0c00140072657175697265642e6e70790100100083000000000000008300000000000000934e554d5059010076007b276465736372273a20277c6231272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a010101504b03042d000000000000002100fb606a81ffffffffffffffff0e0014006974656d736574735f312e6e7079010010008c000000000000008c00000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c2031292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000200000001000000504b03042d000000000000002100d025376bffffffffffffffff0c001400636f756e74735f312e6e70790100100098000000000000009800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a010000000000000001000000000000000200000000000000504b03042d000000000000002100bbd3d9c2ffffffffffffffff0e0014006974656d736574735f322e6e70790100100090000000000000009000000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028322c2032292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a00000000010000000100000002000000504b03042d000000000000002100effb9367ffffffffffffffff0c001400636f756e74735f322e6e70790100100090000000000000009000000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028322c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a01000000000000000100000000000000504b01022d032d000000000000002100528eac5e98000000980000000b00000000000000000000008001000000006e756d626572732e6e7079504b01022d032d00000000000000210057a297a283000000830000000b00000000000000000000008001d5000000616c6c6f7765642e6e7079504b01022d032d00000000000000210057a297a283000000830000000c000000000000000000000080019501000072657175697265642e6e7079504b01022d032d000000000000002100fb606a818c0000008c0000000e00000000000000000000008001560200006974656d736574735f312e6e7079504b01022d032d000000000000002100d025376b98000000980000000c0000000000000000000000800122030000636f756e74735f312e6e7079504b01022d032d000000000000002100bbd3d9c290000000900000000e00000000000000000000008001f80300006974656d736574735f322e6e7079504b01022d032d000000000000002100effb936790000000900000000c00000000000000000000008001c8040000636f756e74735f322e6e7079504b0506000000000700070098010000960500000000', NULL, NULL);
INSERT INTO miner.miner_store_rulesets VALUES (20, 'ahead packed', 1, 20, '{"latest": {"revision": 4, "cutoff": -9223372036854775808, "max_size": 100000}, "full_run": {"revision": 4, "cutoff": -9223372036854775808, "max_size": 100000}, "item_count": 4, "levels_digest": "", "matches_digest": "", "later": null, "checksum": null}', '\x504b03042d000000000000002100528eac5effffffffffffffff0b0014006e756d626572732e6e70790100100098000000000000009800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000000000000000000000000000000004000000000504b03042d000000000000002100b59e963bffffffffffffffff0b001400616c6c6f7765642e6e70790100100084000000000000008400000000000000934e554d5059010076007b276465736372273a20277c6231272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a01010101504b03042d000000000000002100b59e963bffffffffffffffff0c00140072657175697265642e6e70790100100084000000000000008400000000000000934e554d5059010076007b276465736372273a20277c6231272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a01010101504b03042d000000000000002100f248f873ffffffffffffffff0e0014006974656d736574735f312e6e70790100100090000000000000009000000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c2031292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a03000000020000000000000001000000504b03042d000000000000002100bc0f4a21ffffffffffffffff0c001400636f756e74735f312e6e707901001000a000000000000000a000000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0100000000000000020000000000000004000000000000000400000000000000504b03042d000000000000002100fe951f97ffffffffffffffff0e0014006974656d736574735f322e6e707901001000a000000000000000a000000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c2032292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0000000003000000000000000200000001000000020000000000000001000000504b03042d000000000000002100416f1e78ffffffffffffffff0c001400636f756e74735f322e6e707901001000a000000000000000a000000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0100000000000000020000000000000002000000000000000300000000000000504b03042d0000000000000021006942564dffffffffffffffff0e0014006974656d736574735f332e6e7079010010008c000000000000008c00000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028312c2033292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000100000002000000504b03042d000000000000002100dd9d9bd0ffffffffffffffff0c001400636f756e74735f332e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028312c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0200000000000000504b01022d032d000000000000002100528eac5e98000000980000000b00000000000000000000008001000000006e756d626572732e6e7079504b01022d032d000000000000002100b59e963b84000000840000000b00000000000000000000008001d5000000616c6c6f7765642e6e7079504b01022d032d000000000000002100b59e963b84000000840000000c000000000000000000000080019601000072657175697265642e6e7079504b01022d032d000000000000002100f248f87390000000900000000e00000000000000000000008001580200006974656d736574735f312e6e7079504b01022d032d000000000000002100bc0f4a21a0000000a00000000c0000000000000000000000800128030000636f756e74735f312e6e7079504b01022d032d000000000000002100fe951f97a0000000a00000000e00000000000000000000008001060400006974656d736574735f322e6e7079504b01022d032d000000000000002100416f1e78a0000000a00000000c00000000000000000000008001e6040000636f756e74735f322e6e7079504b01022d032d0000000000000021006942564d8c0000008c0000000e00000000000000000000008001c40500006974656d736574735f332e6e7079504b01022d032d000000000000002100dd9d9bd088000000880000000c0000000000000000000000800190060000636f756e74735f332e6e7079504b050600000000090009000e020000560700000000', NULL, NULL);
INSERT INTO miner.miner_store_rulesets VALUES (21, 'ahead in place', 3, 21, '{"latest": {"revision": 4, "cutoff": -9223372036854775808, "max_size": 100000}, "full_run": {"revision": 4, "cutoff": -9223372036854775808, "max_size": 100000}, "item_count": 4, "levels_digest": "", "matches_digest": "", "later": null, "checksum": null}', '\x504b03042d000000000000002100528eac5effffffffffffffff0b0014006e756d626572732e6e70790100100098000000000000009800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000000000000000000000000000000004000000000504b03042d000000000000002100b59e963bffffffffffffffff0b001400616c6c6f7765642e6e70790100100084000000000000008400000000000000934e554d5059010076007b276465736372273a20277c6231272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a01010101504b03042d000000000000002100b59e963bffffffffffffffff0c00140072657175697265642e6e70790100100084000000000000008400000000000000934e554d5059010076007b276465736372273a20277c6231272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a01010101504b03042d000000000000002100f248f873ffffffffffffffff0e0014006974656d736574735f312e6e70790100100090000000000000009000000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c2031292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a03000000020000000000000001000000504b03042d000000000000002100bc0f4a21ffffffffffffffff0c001400636f756e74735f312e6e707901001000a000000000000000a000000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0100000000000000020000000000000004000000000000000400000000000000504b03042d000000000000002100fe951f97ffffffffffffffff0e0014006974656d736574735f322e6e707901001000a000000000000000a000000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c2032292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0000000003000000000000000200000001000000020000000000000001000000504b03042d000000000000002100416f1e78ffffffffffffffff0c001400636f756e74735f322e6e707901001000a000000000000000a000000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0100000000000000020000000000000002000000000000000300000000000000504b03042d0000000000000021006942564dffffffffffffffff0e0014006974656d736574735f332e6e7079010010008c000000000000008c00000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028312c2033292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000100000002000000504b03042d000000000000002100dd9d9bd0ffffffffffffffff0c001400636f756e74735f332e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028312c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0200000000000000504b01022d032d000000000000002100528eac5e98000000980000000b00000000000000000000008001000000006e756d626572732e6e7079504b01022d032d000000000000002100b59e963b84000000840000000b00000000000000000000008001d5000000616c6c6f7765642e6e7079504b01022d032d000000000000002100b59e963b84000000840000000c000000000000000000000080019601000072657175697265642e6e7079504b01022d032d000000000000002100f248f87390000000900000000e00000000000000000000008001580200006974656d736574735f312e6e7079504b01022d032d000000000000002100bc0f4a21a0000000a00000000c0000000000000000000000800128030000636f756e74735f312e6e7079504b01022d032d000000000000002100fe951f97a0000000a00000000e00000000000000000000008001060400006974656d736574735f322e6e7079504b01022d032d000000000000002100416f1e78a0000000a00000000c00000000000000000000008001e6040000636f756e74735f322e6e7079504b01022d032d0000000000000021006942564d8c0000008c0000000e00000000000000000000008001c40500006974656d736574735f332e6e7079504b01022d032d000000000000002100dd9d9bd088000000880000000c0000000000000000000000800190060000636f756e74735f332e6e7079504b050600000000090009000e020000560700000000', NULL, NULL);
INSERT INTO miner.miner_store_segments VALUES (1, 5, 6, 6, 13, 3, 2, 1704067200000000, 1704499200000000, '\x31', '\x36', '\xf391975be04ce1fd6229293db50a4cb797fd50ea5eabf542', '\xffffff7f02000000', '\x00202110d70d06000080f82deb0d060000e0cf4bff0d06000040a769130e060000a07e87270e0600000056a53b0e0600', '\x020003000200010003000200', '\x0000010000000100020000000200010000000100020000000300', '\x313233343536', '\x5b2265617374225d0a5b2277657374225d0a5b6e756c6c5d00000001000000020001000000');
INSERT INTO miner.miner_store_version_items VALUES (1, '\x7801636580001628cd0ca519a134000158000e');
INSERT INTO miner.miner_store_version_items VALUES (2, '\x780163668000461c340000b00007');
INSERT INTO miner.miner_store_version_items VALUES (3, '\x78016362800026341aca65000000b00007');
INSERT INTO miner.miner_store_version_items VALUES (4, '\x78016362800026349a118d0f938789c368000240000e');
INSERT INTO miner.miner_store_version_items VALUES (5, '\x7801636580001628cd0ca519a134000158000e');
INSERT INTO miner.miner_store_version_items VALUES (6, '\x780163668000461c340000b00007');
INSERT INTO miner.miner_store_version_items VALUES (7, '\x78016362800026341aca65000000b00007');
INSERT INTO miner.miner_store_version_items VALUES (8, '\x78016362800026349a118d0f938789c368000240000e');
INSERT INTO miner.miner_store_version_items VALUES (9, '\x7801636580001628cd0ca519a134000158000e');
INSERT INTO miner.miner_store_version_items VALUES (10, '\x780163668000461c340000b00007');
INSERT INTO miner.miner_store_version_items VALUES (11, '\x78016362800026341aca65000000b00007');
INSERT INTO miner.miner_store_version_items VALUES (12, '\x78016362800026349a118d0f938789c368000240000e');
INSERT INTO miner.miner_store_version_items VALUES (13, '\x7801636580001628cd0ca519a134000158000e');
INSERT INTO miner.miner_store_version_items VALUES (14, '\x780163668000461c340000b00007');
INSERT INTO miner.miner_store_version_items VALUES (15, '\x78016362800026341aca65000000b00007');
INSERT INTO miner.miner_store_version_items VALUES (16, '\x78016362800026349a118d0f938789c368000240000e');
INSERT INTO miner.miner_store_version_items VALUES (17, '\x78016366800026349a11ca070000d80009');
INSERT INTO miner.miner_store_version_items VALUES (18, '\x78016362800066280d0000480006');
INSERT INTO miner.miner_store_version_items VALUES (19, '\x7801636480002628cd08a50100580005');
INSERT INTO miner.miner_store_version_items VALUES (20, '\x7801636180001628cd04a519a134000128000c');
INSERT INTO miner.miner_store_version_items VALUES (21, '\x7801636180001628cd04a519a134000128000c');
INSERT INTO miner.miner_store_version_itemsets VALUES (1, 1444021564537785121, 3, 4, 162500);
INSERT INTO miner.miner_store_version_itemsets VALUES (1, 2683325293349507205, 3, 5, 180000);
INSERT INTO miner.miner_store_version_itemsets VALUES (1, 3897819438126532376, 1, 3, 42500);
INSERT INTO miner.miner_store_version_itemsets VALUES (1, 4846473849667691355, 4, 1, 135000);
INSERT INTO miner.miner_store_version_itemsets VALUES (1, 5472840790715429277, 2, 7, 187500);
INSERT INTO miner.miner_store_version_itemsets VALUES (1, 5885841029554932195, 2, 8, 225000);
INSERT INTO miner.miner_store_version_itemsets VALUES (1, 7120607851970019199, 1, 6, 55000);
INSERT INTO miner.miner_store_version_itemsets VALUES (1, 8023420361463042060, 5, 0, 75000);
INSERT INTO miner.miner_store_version_itemsets VALUES (1, 8711308291967378985, 3, 2, 130000);
INSERT INTO miner.miner_store_version_itemsets VALUES (2, 1444021564537785121, 1, 4, 35000);
INSERT INTO miner.miner_store_version_itemsets VALUES (2, 2683325293349507205, 1, 5, 45000);
INSERT INTO miner.miner_store_version_itemsets VALUES (2, 3897819438126532376, 1, 3, 42500);
INSERT INTO miner.miner_store_version_itemsets VALUES (2, 4846473849667691355, 1, 1, 22500);
INSERT INTO miner.miner_store_version_itemsets VALUES (2, 7120607851970019199, 1, 6, 55000);
INSERT INTO miner.miner_store_version_itemsets VALUES (2, 8023420361463042060, 3, 0, 37500);
INSERT INTO miner.miner_store_version_itemsets VALUES (2, 8711308291967378985, 1, 2, 32500);
INSERT INTO miner.miner_store_version_itemsets VALUES (3, 1444021564537785121, 2, 3, 127500);
INSERT INTO miner.miner_store_version_itemsets VALUES (3, 2683325293349507205, 2, 4, 135000);
INSERT INTO miner.miner_store_version_itemsets VALUES (3, 4846473849667691355, 2, 1, 90000);
INSERT INTO miner.miner_store_version_itemsets VALUES (3, 5472840790715429277, 2, 5, 187500);
INSERT INTO miner.miner_store_version_itemsets VALUES (3, 5885841029554932195, 2, 6, 225000);
INSERT INTO miner.miner_store_version_itemsets VALUES (3, 8023420361463042060, 2, 0, 37500);
INSERT INTO miner.miner_store_version_itemsets VALUES (3, 8711308291967378985, 2, 2, 97500);
INSERT INTO miner.miner_store_version_itemsets VALUES (4, 1444021564537785121, 2, 3, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (4, 2683325293349507205, 2, 4, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (4, 4846473849667691355, 2, 1, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (4, 5472840790715429277, 1, 5, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (4, 5885841029554932195, 1, 6, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (4, 8023420361463042060, 2, 0, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (4, 8711308291967378985, 2, 2, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (5, 229801273567125179, 3, 4, 162500);
INSERT INTO miner.miner_store_version_itemsets VALUES (5, 1631287257452670301, 3, 5, 180000);
INSERT INTO miner.miner_store_version_itemsets VALUES (5, 2886265122026842732, 3, 2, 130000);
INSERT INTO miner.miner_store_version_itemsets VALUES (5, 4084916648784809952, 2, 7, 187500);
INSERT INTO miner.miner_store_version_itemsets VALUES (5, 7091889791901901270, 1, 3, 42500);
INSERT INTO miner.miner_store_version_itemsets VALUES (5, 7354730386163894645, 5, 0, 75000);
INSERT INTO miner.miner_store_version_itemsets VALUES (5, 8126478588504958332, 1, 6, 55000);
INSERT INTO miner.miner_store_version_itemsets VALUES (5, 8790721069566960715, 4, 1, 135000);
INSERT INTO miner.miner_store_version_itemsets VALUES (5, 9122889247718497131, 2, 8, 225000);
INSERT INTO miner.miner_store_version_itemsets VALUES (6, 229801273567125179, 1, 4, 35000);
INSERT INTO miner.miner_store_version_itemsets VALUES (6, 1631287257452670301, 1, 5, 45000);
INSERT INTO miner.miner_store_version_itemsets VALUES (6, 2886265122026842732, 1, 2, 32500);
INSERT INTO miner.miner_store_version_itemsets VALUES (6, 7091889791901901270, 1, 3, 42500);
INSERT INTO miner.miner_store_version_itemsets VALUES (6, 7354730386163894645, 3, 0, 37500);
INSERT INTO miner.miner_store_version_itemsets VALUES (6, 8126478588504958332, 1, 6, 55000);
INSERT INTO miner.miner_store_version_itemsets VALUES (6, 8790721069566960715, 1, 1, 22500);
INSERT INTO miner.miner_store_version_itemsets VALUES (7, 229801273567125179, 2, 3, 127500);
INSERT INTO miner.miner_store_version_itemsets VALUES (7, 1631287257452670301, 2, 4, 135000);
INSERT INTO miner.miner_store_version_itemsets VALUES (7, 2886265122026842732, 2, 2, 97500);
INSERT INTO miner.miner_store_version_itemsets VALUES (7, 4084916648784809952, 2, 5, 187500);
INSERT INTO miner.miner_store_version_itemsets VALUES (7, 7354730386163894645, 2, 0, 37500);
INSERT INTO miner.miner_store_version_itemsets VALUES (7, 8790721069566960715, 2, 1, 90000);
INSERT INTO miner.miner_store_version_itemsets VALUES (7, 9122889247718497131, 2, 6, 225000);
INSERT INTO miner.miner_store_version_itemsets VALUES (8, 229801273567125179, 2, 3, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (8, 1631287257452670301, 2, 4, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (8, 2886265122026842732, 2, 2, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (8, 4084916648784809952, 1, 5, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (8, 7354730386163894645, 2, 0, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (8, 8790721069566960715, 2, 1, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (8, 9122889247718497131, 1, 6, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (9, 1082533255377337520, 1, 3, 42500);
INSERT INTO miner.miner_store_version_itemsets VALUES (9, 2427433106826228318, 1, 6, 55000);
INSERT INTO miner.miner_store_version_itemsets VALUES (9, 2813993279330924312, 3, 5, 180000);
INSERT INTO miner.miner_store_version_itemsets VALUES (9, 2946415728476977361, 2, 8, 225000);
INSERT INTO miner.miner_store_version_itemsets VALUES (9, 3136440111596872376, 4, 1, 135000);
INSERT INTO miner.miner_store_version_itemsets VALUES (9, 6435022325186658501, 3, 2, 130000);
INSERT INTO miner.miner_store_version_itemsets VALUES (9, 6746525834427293438, 5, 0, 75000);
INSERT INTO miner.miner_store_version_itemsets VALUES (9, 6904115117677207016, 2, 7, 187500);
INSERT INTO miner.miner_store_version_itemsets VALUES (9, 8418656255086388896, 3, 4, 162500);
INSERT INTO miner.miner_store_version_itemsets VALUES (10, 1082533255377337520, 1, 3, 42500);
INSERT INTO miner.miner_store_version_itemsets VALUES (10, 2427433106826228318, 1, 6, 55000);
INSERT INTO miner.miner_store_version_itemsets VALUES (10, 2813993279330924312, 1, 5, 45000);
INSERT INTO miner.miner_store_version_itemsets VALUES (10, 3136440111596872376, 1, 1, 22500);
INSERT INTO miner.miner_store_version_itemsets VALUES (10, 6435022325186658501, 1, 2, 32500);
INSERT INTO miner.miner_store_version_itemsets VALUES (10, 6746525834427293438, 3, 0, 37500);
INSERT INTO miner.miner_store_version_itemsets VALUES (10, 8418656255086388896, 1, 4, 35000);
INSERT INTO miner.miner_store_version_itemsets VALUES (11, 2813993279330924312, 2, 4, 135000);
INSERT INTO miner.miner_store_version_itemsets VALUES (11, 2946415728476977361, 2, 6, 225000);
INSERT INTO miner.miner_store_version_itemsets VALUES (11, 3136440111596872376, 2, 1, 90000);
INSERT INTO miner.miner_store_version_itemsets VALUES (11, 6435022325186658501, 2, 2, 97500);
INSERT INTO miner.miner_store_version_itemsets VALUES (11, 6746525834427293438, 2, 0, 37500);
INSERT INTO miner.miner_store_version_itemsets VALUES (11, 6904115117677207016, 2, 5, 187500);
INSERT INTO miner.miner_store_version_itemsets VALUES (11, 8418656255086388896, 2, 3, 127500);
INSERT INTO miner.miner_store_version_itemsets VALUES (12, 2813993279330924312, 2, 4, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (12, 2946415728476977361, 1, 6, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (12, 3136440111596872376, 2, 1, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (12, 6435022325186658501, 2, 2, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (12, 6746525834427293438, 2, 0, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (12, 6904115117677207016, 1, 5, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (12, 8418656255086388896, 2, 3, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (13, 1116716170771937666, 3, 5, 180000);
INSERT INTO miner.miner_store_version_itemsets VALUES (13, 1312741925178858004, 3, 4, 162500);
INSERT INTO miner.miner_store_version_itemsets VALUES (13, 2659260309043635261, 4, 1, 135000);
INSERT INTO miner.miner_store_version_itemsets VALUES (13, 2730098444702978468, 3, 2, 130000);
INSERT INTO miner.miner_store_version_itemsets VALUES (13, 3373760488177774004, 2, 7, 187500);
INSERT INTO miner.miner_store_version_itemsets VALUES (13, 3481862216073051269, 5, 0, 75000);
INSERT INTO miner.miner_store_version_itemsets VALUES (13, 6259145260001983028, 2, 8, 225000);
INSERT INTO miner.miner_store_version_itemsets VALUES (13, 8461332129417200262, 1, 3, 42500);
INSERT INTO miner.miner_store_version_itemsets VALUES (13, 9102616360489491345, 1, 6, 55000);
INSERT INTO miner.miner_store_version_itemsets VALUES (14, 1116716170771937666, 1, 5, 45000);
INSERT INTO miner.miner_store_version_itemsets VALUES (14, 1312741925178858004, 1, 4, 35000);
INSERT INTO miner.miner_store_version_itemsets VALUES (14, 2659260309043635261, 1, 1, 22500);
INSERT INTO miner.miner_store_version_itemsets VALUES (14, 2730098444702978468, 1, 2, 32500);
INSERT INTO miner.miner_store_version_itemsets VALUES (14, 3481862216073051269, 3, 0, 37500);
INSERT INTO miner.miner_store_version_itemsets VALUES (14, 8461332129417200262, 1, 3, 42500);
INSERT INTO miner.miner_store_version_itemsets VALUES (14, 9102616360489491345, 1, 6, 55000);
INSERT INTO miner.miner_store_version_itemsets VALUES (15, 1116716170771937666, 2, 4, 135000);
INSERT INTO miner.miner_store_version_itemsets VALUES (15, 1312741925178858004, 2, 3, 127500);
INSERT INTO miner.miner_store_version_itemsets VALUES (15, 2659260309043635261, 2, 1, 90000);
INSERT INTO miner.miner_store_version_itemsets VALUES (15, 2730098444702978468, 2, 2, 97500);
INSERT INTO miner.miner_store_version_itemsets VALUES (15, 3373760488177774004, 2, 5, 187500);
INSERT INTO miner.miner_store_version_itemsets VALUES (15, 3481862216073051269, 2, 0, 37500);
INSERT INTO miner.miner_store_version_itemsets VALUES (15, 6259145260001983028, 2, 6, 225000);
INSERT INTO miner.miner_store_version_itemsets VALUES (16, 1116716170771937666, 2, 4, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (16, 1312741925178858004, 2, 3, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (16, 2659260309043635261, 2, 1, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (16, 2730098444702978468, 2, 2, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (16, 3373760488177774004, 1, 5, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (16, 3481862216073051269, 2, 0, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (16, 6259145260001983028, 1, 6, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (17, 85253009323059593, 1, 3, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (17, 86714400720162203, 1, 4, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (17, 149489175713046904, 2, 1, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (17, 540871071034534946, 2, 2, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (17, 1083644439996739592, 1, 7, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (17, 3479515118624296723, 2, 5, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (17, 6712958568702617387, 1, 8, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (17, 8421175172831158224, 1, 6, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (17, 9137741098870977378, 3, 0, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (18, 2841000070757461870, 3, 1, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (18, 6568637657834121740, 2, 2, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (18, 7204997342312178348, 2, 0, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (19, 1274264739551433036, 1, 2, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (19, 1321616124190564696, 1, 0, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (19, 5140810931864428669, 1, 3, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (19, 6220854086910661940, 2, 1, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (19, 8020687751766311390, 1, 4, NULL);
INSERT INTO miner.miner_store_version_itemsets VALUES (20, 1444021564537785121, 3, 3, 162500);
INSERT INTO miner.miner_store_version_itemsets VALUES (20, 2683325293349507205, 2, 4, 135000);
INSERT INTO miner.miner_store_version_itemsets VALUES (20, 4846473849667691355, 4, 1, 135000);
INSERT INTO miner.miner_store_version_itemsets VALUES (20, 5472840790715429277, 2, 5, 187500);
INSERT INTO miner.miner_store_version_itemsets VALUES (20, 5885841029554932195, 2, 6, 225000);
INSERT INTO miner.miner_store_version_itemsets VALUES (20, 8023420361463042060, 4, 0, 62500);
INSERT INTO miner.miner_store_version_itemsets VALUES (20, 8711308291967378985, 2, 2, 97500);
INSERT INTO miner.miner_store_version_itemsets VALUES (21, 2813993279330924312, 2, 4, 135000);
INSERT INTO miner.miner_store_version_itemsets VALUES (21, 2946415728476977361, 2, 6, 225000);
INSERT INTO miner.miner_store_version_itemsets VALUES (21, 3136440111596872376, 4, 1, 135000);
INSERT INTO miner.miner_store_version_itemsets VALUES (21, 6435022325186658501, 2, 2, 97500);
INSERT INTO miner.miner_store_version_itemsets VALUES (21, 6746525834427293438, 4, 0, 62500);
INSERT INTO miner.miner_store_version_itemsets VALUES (21, 6904115117677207016, 2, 5, 187500);
INSERT INTO miner.miner_store_version_itemsets VALUES (21, 8418656255086388896, 3, 3, 162500);
INSERT INTO miner.miner_store_version_rules VALUES (1, 'ca053e950a770e77', 2, 3, 3, 7, 2, 127500, 97500);
INSERT INTO miner.miner_store_version_rules VALUES (1, 'd29e7a0ffbce3fb9', 2, 3, 4, 8, 8, 135000, 90000);
INSERT INTO miner.miner_store_version_rules VALUES (1, 'db0bab5074a9fdb7', 1, 1, 5, 6, 5, 42500, 12500);
INSERT INTO miner.miner_store_version_rules VALUES (1, 'e1a11d752f274300', 3, 4, 5, 2, 11, 112500, 50000);
INSERT INTO miner.miner_store_version_rules VALUES (1, 'e1a193304ea7088b', 2, 4, 3, 3, 6, 90000, 97500);
INSERT INTO miner.miner_store_version_rules VALUES (1, 'e1a1bb25904c3403', 2, 4, 3, 9, 9, 90000, 135000);
INSERT INTO miner.miner_store_version_rules VALUES (1, 'e5f907c951f49497', 2, 2, 5, 10, 4, 187500, 37500);
INSERT INTO miner.miner_store_version_rules VALUES (1, 'f7ac37e6fbc09775', 3, 5, 4, 0, 10, 50000, 112500);
INSERT INTO miner.miner_store_version_rules VALUES (1, 'f7aca42c1fa865f9', 3, 5, 3, 1, 0, 50000, 130000);
INSERT INTO miner.miner_store_version_rules VALUES (1, 'fc72155d93f4b0da', 2, 3, 4, 5, 7, 97500, 90000);
INSERT INTO miner.miner_store_version_rules VALUES (1, 'fc7261f54cba0330', 3, 3, 5, 4, 1, 130000, 50000);
INSERT INTO miner.miner_store_version_rules VALUES (1, 'fc72ce7ac9eaef07', 2, 3, 3, 11, 3, 97500, 127500);
INSERT INTO miner.miner_store_version_rules VALUES (2, 'db0bab5074a9fdb7', 1, 1, 3, 2, 2, 42500, 12500);
INSERT INTO miner.miner_store_version_rules VALUES (2, 'e1a11d752f274300', 1, 1, 3, 0, 0, 22500, 12500);
INSERT INTO miner.miner_store_version_rules VALUES (2, 'fc7261f54cba0330', 1, 1, 3, 1, 1, 32500, 12500);
INSERT INTO miner.miner_store_version_rules VALUES (3, 'ca053e950a770e77', 2, 2, 2, 7, 7, 127500, 97500);
INSERT INTO miner.miner_store_version_rules VALUES (3, 'd29e7a0ffbce3fb9', 2, 2, 2, 8, 8, 135000, 90000);
INSERT INTO miner.miner_store_version_rules VALUES (3, 'e1a11d752f274300', 2, 2, 2, 2, 2, 90000, 37500);
INSERT INTO miner.miner_store_version_rules VALUES (3, 'e1a193304ea7088b', 2, 2, 2, 3, 3, 90000, 97500);
INSERT INTO miner.miner_store_version_rules VALUES (3, 'e1a1bb25904c3403', 2, 2, 2, 9, 9, 90000, 135000);
INSERT INTO miner.miner_store_version_rules VALUES (3, 'e5f907c951f49497', 2, 2, 2, 10, 10, 187500, 37500);
INSERT INTO miner.miner_store_version_rules VALUES (3, 'f7ac37e6fbc09775', 2, 2, 2, 0, 0, 37500, 90000);
INSERT INTO miner.miner_store_version_rules VALUES (3, 'f7ac6a5b718e9921', 2, 2, 2, 6, 6, 37500, 187500);
INSERT INTO miner.miner_store_version_rules VALUES (3, 'f7aca42c1fa865f9', 2, 2, 2, 1, 1, 37500, 97500);
INSERT INTO miner.miner_store_version_rules VALUES (3, 'fc72155d93f4b0da', 2, 2, 2, 5, 5, 97500, 90000);
INSERT INTO miner.miner_store_version_rules VALUES (3, 'fc7261f54cba0330', 2, 2, 2, 4, 4, 97500, 37500);
INSERT INTO miner.miner_store_version_rules VALUES (3, 'fc72ce7ac9eaef07', 2, 2, 2, 11, 11, 97500, 127500);
INSERT INTO miner.miner_store_version_rules VALUES (4, 'ca050014fed95463', 1, 2, 1, 13, 14, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (4, 'ca0500670e115fef', 2, 2, 2, 14, 15, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (4, 'ca05a0704e5a85f6', 2, 2, 2, 12, 13, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (4, 'ca05def891213099', 1, 2, 1, 15, 16, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (4, 'd29e430dceb75b84', 1, 2, 2, 18, 25, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (4, 'd29e76e423aea813', 1, 2, 1, 19, 19, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (4, 'd29e7efde392af46', 1, 2, 1, 17, 18, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (4, 'd29ecdb0cfa4634c', 2, 2, 2, 16, 17, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (4, 'e1a120554759d5c7', 2, 2, 2, 4, 6, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (4, 'e1a140dafe21fefc', 1, 2, 1, 7, 9, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (4, 'e1a18e3726ed51f2', 2, 2, 2, 6, 8, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (4, 'e1a1f3e01ce64983', 1, 2, 1, 5, 7, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (4, 'e5f903651d5a7966', 1, 1, 1, 21, 0, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (4, 'e5f9734fe8a7a542', 1, 1, 2, 20, 20, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (4, 'e5f98fd1bf11d098', 1, 1, 2, 22, 21, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (4, 'e8d7129ca5b69f6d', 1, 1, 1, 24, 1, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (4, 'e8d73a9d27942ad4', 1, 1, 2, 25, 23, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (4, 'e8d786e7e553ce08', 1, 1, 2, 23, 22, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (4, 'f7ac10ba91e97cf8', 1, 2, 1, 1, 3, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (4, 'f7ac68bc136922a8', 2, 2, 2, 2, 4, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (4, 'f7ac8f9666132bb3', 1, 2, 1, 3, 5, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (4, 'f7acfa01e4865640', 2, 2, 2, 0, 2, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (4, 'fc7239014358ad87', 2, 2, 2, 8, 10, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (4, 'fc72819a7a55aacd', 1, 2, 2, 10, 24, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (4, 'fc729359638a7636', 1, 2, 1, 11, 12, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (4, 'fc72abd6a712fbd0', 1, 2, 1, 9, 11, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (5, 'c19827276d397eac', 2, 3, 3, 7, 2, 127500, 97500);
INSERT INTO miner.miner_store_version_rules VALUES (5, 'cb51622748d52da8', 2, 3, 4, 8, 8, 135000, 90000);
INSERT INTO miner.miner_store_version_rules VALUES (5, 'd4075bc86a2f398a', 2, 3, 3, 11, 3, 97500, 127500);
INSERT INTO miner.miner_store_version_rules VALUES (5, 'd4078d39a19fd1ee', 2, 3, 4, 5, 7, 97500, 90000);
INSERT INTO miner.miner_store_version_rules VALUES (5, 'd40795f0919c14e2', 3, 3, 5, 4, 1, 130000, 50000);
INSERT INTO miner.miner_store_version_rules VALUES (5, 'dc58f56f920cba1d', 2, 2, 5, 10, 4, 187500, 37500);
INSERT INTO miner.miner_store_version_rules VALUES (5, 'f135eb47c8e0800d', 1, 1, 5, 6, 5, 42500, 12500);
INSERT INTO miner.miner_store_version_rules VALUES (5, 'f308d292edfe6ef4', 3, 5, 3, 1, 0, 50000, 130000);
INSERT INTO miner.miner_store_version_rules VALUES (5, 'f308fb356d6e6d89', 3, 5, 4, 0, 10, 50000, 112500);
INSERT INTO miner.miner_store_version_rules VALUES (5, 'fcff3888f2cc560d', 2, 4, 3, 3, 6, 90000, 97500);
INSERT INTO miner.miner_store_version_rules VALUES (5, 'fcff72aac1c4b922', 2, 4, 3, 9, 9, 90000, 135000);
INSERT INTO miner.miner_store_version_rules VALUES (5, 'fcffecbb56d04c87', 3, 4, 5, 2, 11, 112500, 50000);
INSERT INTO miner.miner_store_version_rules VALUES (6, 'd40795f0919c14e2', 1, 1, 3, 1, 1, 32500, 12500);
INSERT INTO miner.miner_store_version_rules VALUES (6, 'f135eb47c8e0800d', 1, 1, 3, 2, 2, 42500, 12500);
INSERT INTO miner.miner_store_version_rules VALUES (6, 'fcffecbb56d04c87', 1, 1, 3, 0, 0, 22500, 12500);
INSERT INTO miner.miner_store_version_rules VALUES (7, 'c19827276d397eac', 2, 2, 2, 7, 7, 127500, 97500);
INSERT INTO miner.miner_store_version_rules VALUES (7, 'cb51622748d52da8', 2, 2, 2, 8, 8, 135000, 90000);
INSERT INTO miner.miner_store_version_rules VALUES (7, 'd4075bc86a2f398a', 2, 2, 2, 11, 11, 97500, 127500);
INSERT INTO miner.miner_store_version_rules VALUES (7, 'd4078d39a19fd1ee', 2, 2, 2, 5, 5, 97500, 90000);
INSERT INTO miner.miner_store_version_rules VALUES (7, 'd40795f0919c14e2', 2, 2, 2, 4, 4, 97500, 37500);
INSERT INTO miner.miner_store_version_rules VALUES (7, 'dc58f56f920cba1d', 2, 2, 2, 10, 10, 187500, 37500);
INSERT INTO miner.miner_store_version_rules VALUES (7, 'f3081ee25193e52f', 2, 2, 2, 6, 6, 37500, 187500);
INSERT INTO miner.miner_store_version_rules VALUES (7, 'f308d292edfe6ef4', 2, 2, 2, 1, 1, 37500, 97500);
INSERT INTO miner.miner_store_version_rules VALUES (7, 'f308fb356d6e6d89', 2, 2, 2, 0, 0, 37500, 90000);
INSERT INTO miner.miner_store_version_rules VALUES (7, 'fcff3888f2cc560d', 2, 2, 2, 3, 3, 90000, 97500);
INSERT INTO miner.miner_store_version_rules VALUES (7, 'fcff72aac1c4b922', 2, 2, 2, 9, 9, 90000, 135000);
INSERT INTO miner.miner_store_version_rules VALUES (7, 'fcffecbb56d04c87', 2, 2, 2, 2, 2, 90000, 37500);
INSERT INTO miner.miner_store_version_rules VALUES (8, 'c19881601ed07f8f', 1, 2, 1, 13, 14, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (8, 'c1988c55f0b9f208', 1, 2, 1, 15, 16, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (8, 'c198a8801619e950', 2, 2, 2, 14, 15, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (8, 'c198d2a902d418c5', 2, 2, 2, 12, 13, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (8, 'cb51442dd5f7aa71', 1, 2, 1, 17, 18, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (8, 'cb51734642502ab4', 1, 2, 2, 18, 25, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (8, 'cb519fdf349fd15d', 1, 2, 1, 19, 19, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (8, 'cb51b04787e81397', 2, 2, 2, 16, 17, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (8, 'd40737498293c965', 1, 2, 2, 10, 24, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (8, 'd4077ed3c22ddb17', 1, 2, 1, 11, 12, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (8, 'd407909a0238d897', 2, 2, 2, 8, 10, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (8, 'd407c6237865d51f', 1, 2, 1, 9, 11, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (8, 'dc58007bc6200fd0', 1, 1, 1, 21, 0, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (8, 'dc5826e97b26fe83', 1, 1, 2, 22, 21, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (8, 'dc5853cb1077d269', 1, 1, 2, 20, 20, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (8, 'f30849a03d4f1014', 2, 2, 2, 2, 4, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (8, 'f308a1ac65c5d7cc', 1, 2, 1, 3, 5, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (8, 'f308b35afbea755f', 1, 2, 1, 1, 3, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (8, 'f308f1426e411853', 2, 2, 2, 0, 2, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (8, 'fcff1fba192e4bd3', 1, 2, 1, 7, 9, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (8, 'fcff33bec7c70f15', 2, 2, 2, 4, 6, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (8, 'fcff8d452a360f5a', 1, 2, 1, 5, 7, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (8, 'fcffd0d5265ff86e', 2, 2, 2, 6, 8, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (8, 'ff4d0b79be4cc1c0', 1, 1, 1, 24, 1, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (8, 'ff4db7188578fb45', 1, 1, 2, 25, 23, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (8, 'ff4dc719cdb41ca0', 1, 1, 2, 23, 22, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (9, 'c7820945b5d01767', 1, 1, 5, 6, 5, 42500, 12500);
INSERT INTO miner.miner_store_version_rules VALUES (9, 'd38655b800c4032f', 2, 3, 4, 8, 8, 135000, 90000);
INSERT INTO miner.miner_store_version_rules VALUES (9, 'd5c33257221be4b4', 2, 4, 3, 3, 6, 90000, 97500);
INSERT INTO miner.miner_store_version_rules VALUES (9, 'd5c3797086653ef0', 3, 4, 5, 2, 11, 112500, 50000);
INSERT INTO miner.miner_store_version_rules VALUES (9, 'd5c3b688ab04e6a2', 2, 4, 3, 9, 9, 90000, 135000);
INSERT INTO miner.miner_store_version_rules VALUES (9, 'eca65500486961c8', 3, 3, 5, 4, 1, 130000, 50000);
INSERT INTO miner.miner_store_version_rules VALUES (9, 'eca6a9fc2a610358', 2, 3, 3, 11, 3, 97500, 127500);
INSERT INTO miner.miner_store_version_rules VALUES (9, 'eca6d122281b4644', 2, 3, 4, 5, 7, 97500, 90000);
INSERT INTO miner.miner_store_version_rules VALUES (9, 'eed07413da8be651', 3, 5, 4, 0, 10, 50000, 112500);
INSERT INTO miner.miner_store_version_rules VALUES (9, 'eed0bff4d8459758', 3, 5, 3, 1, 0, 50000, 130000);
INSERT INTO miner.miner_store_version_rules VALUES (9, 'efe8830ea761ce0d', 2, 2, 5, 10, 4, 187500, 37500);
INSERT INTO miner.miner_store_version_rules VALUES (9, 'fa6aac9586dc9f4c', 2, 3, 3, 7, 2, 127500, 97500);
INSERT INTO miner.miner_store_version_rules VALUES (10, 'c7820945b5d01767', 1, 1, 3, 2, 2, 42500, 12500);
INSERT INTO miner.miner_store_version_rules VALUES (10, 'd5c3797086653ef0', 1, 1, 3, 0, 0, 22500, 12500);
INSERT INTO miner.miner_store_version_rules VALUES (10, 'eca65500486961c8', 1, 1, 3, 1, 1, 32500, 12500);
INSERT INTO miner.miner_store_version_rules VALUES (11, 'd38655b800c4032f', 2, 2, 2, 8, 8, 135000, 90000);
INSERT INTO miner.miner_store_version_rules VALUES (11, 'd5c33257221be4b4', 2, 2, 2, 3, 3, 90000, 97500);
INSERT INTO miner.miner_store_version_rules VALUES (11, 'd5c3797086653ef0', 2, 2, 2, 2, 2, 90000, 37500);
INSERT INTO miner.miner_store_version_rules VALUES (11, 'd5c3b688ab04e6a2', 2, 2, 2, 9, 9, 90000, 135000);
INSERT INTO miner.miner_store_version_rules VALUES (11, 'eca65500486961c8', 2, 2, 2, 4, 4, 97500, 37500);
INSERT INTO miner.miner_store_version_rules VALUES (11, 'eca6a9fc2a610358', 2, 2, 2, 11, 11, 97500, 127500);
INSERT INTO miner.miner_store_version_rules VALUES (11, 'eca6d122281b4644', 2, 2, 2, 5, 5, 97500, 90000);
INSERT INTO miner.miner_store_version_rules VALUES (11, 'eed07413da8be651', 2, 2, 2, 0, 0, 37500, 90000);
INSERT INTO miner.miner_store_version_rules VALUES (11, 'eed0bff4d8459758', 2, 2, 2, 1, 1, 37500, 97500);
INSERT INTO miner.miner_store_version_rules VALUES (11, 'eed0e4eaa2106c98', 2, 2, 2, 6, 6, 37500, 187500);
INSERT INTO miner.miner_store_version_rules VALUES (11, 'efe8830ea761ce0d', 2, 2, 2, 10, 10, 187500, 37500);
INSERT INTO miner.miner_store_version_rules VALUES (11, 'fa6aac9586dc9f4c', 2, 2, 2, 7, 7, 127500, 97500);
INSERT INTO miner.miner_store_version_rules VALUES (12, 'd38642f7593ba61c', 1, 2, 1, 19, 19, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (12, 'd38660a62e0182e2', 2, 2, 2, 16, 17, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (12, 'd386632940c90fd8', 1, 2, 1, 17, 18, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (12, 'd386bdba474a9477', 1, 2, 2, 18, 25, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (12, 'd4713de8f72ea273', 1, 1, 1, 24, 1, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (12, 'd471a3cedc0a8afd', 1, 1, 2, 23, 22, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (12, 'd471bdc302ba90c6', 1, 1, 2, 25, 23, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (12, 'd5c3408c82b14493', 2, 2, 2, 4, 6, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (12, 'd5c39f223b4fb44e', 1, 2, 1, 5, 7, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (12, 'd5c3bf9c803505ae', 2, 2, 2, 6, 8, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (12, 'd5c3faa8e2277ccb', 1, 2, 1, 7, 9, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (12, 'eca668d12d36d21e', 1, 2, 1, 9, 11, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (12, 'eca67e5a1319764a', 1, 2, 2, 10, 24, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (12, 'eca6aab841ffd18f', 2, 2, 2, 8, 10, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (12, 'eca6fddd5eaf80e8', 1, 2, 1, 11, 12, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (12, 'eed0342c162b64c3', 1, 2, 1, 1, 3, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (12, 'eed03fbb5fa3b9c3', 2, 2, 2, 2, 4, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (12, 'eed06c93e616e1db', 2, 2, 2, 0, 2, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (12, 'eed0cd6a992f5022', 1, 2, 1, 3, 5, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (12, 'efe800867bbc7a72', 1, 1, 1, 21, 0, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (12, 'efe86c63ec3f263f', 1, 1, 2, 20, 20, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (12, 'efe8d72a84ad5959', 1, 1, 2, 22, 21, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (12, 'fa6a1c5eaec9c1ec', 1, 2, 1, 15, 16, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (12, 'fa6a337e90e19d7a', 2, 2, 2, 14, 15, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (12, 'fa6a43ee76967e54', 1, 2, 1, 13, 14, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (12, 'fa6a8afa7b25504a', 2, 2, 2, 12, 13, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (13, 'c7bfb156583f839c', 2, 3, 4, 8, 8, 135000, 90000);
INSERT INTO miner.miner_store_version_rules VALUES (13, 'c91b31ac298de864', 2, 3, 3, 7, 2, 127500, 97500);
INSERT INTO miner.miner_store_version_rules VALUES (13, 'd273024b5358cac3', 2, 4, 3, 9, 9, 90000, 135000);
INSERT INTO miner.miner_store_version_rules VALUES (13, 'd273a252af21f844', 3, 4, 5, 2, 11, 112500, 50000);
INSERT INTO miner.miner_store_version_rules VALUES (13, 'd273c75324238b12', 2, 4, 3, 3, 6, 90000, 97500);
INSERT INTO miner.miner_store_version_rules VALUES (13, 'd2f15886cf25c8fd', 2, 3, 4, 5, 7, 97500, 90000);
INSERT INTO miner.miner_store_version_rules VALUES (13, 'd2f15eefc0b9dd93', 3, 3, 5, 4, 1, 130000, 50000);
INSERT INTO miner.miner_store_version_rules VALUES (13, 'd2f1a4c41f64c289', 2, 3, 3, 11, 3, 97500, 127500);
INSERT INTO miner.miner_store_version_rules VALUES (13, 'd769b43742f6143b', 2, 2, 5, 10, 4, 187500, 37500);
INSERT INTO miner.miner_store_version_rules VALUES (13, 'd8296c4435ec4331', 3, 5, 3, 1, 0, 50000, 130000);
INSERT INTO miner.miner_store_version_rules VALUES (13, 'd82981891845ec24', 3, 5, 4, 0, 10, 50000, 112500);
INSERT INTO miner.miner_store_version_rules VALUES (13, 'fab63a9d8151e103', 1, 1, 5, 6, 5, 42500, 12500);
INSERT INTO miner.miner_store_version_rules VALUES (14, 'd273a252af21f844', 1, 1, 3, 0, 0, 22500, 12500);
INSERT INTO miner.miner_store_version_rules VALUES (14, 'd2f15eefc0b9dd93', 1, 1, 3, 1, 1, 32500, 12500);
INSERT INTO miner.miner_store_version_rules VALUES (14, 'fab63a9d8151e103', 1, 1, 3, 2, 2, 42500, 12500);
INSERT INTO miner.miner_store_version_rules VALUES (15, 'c7bfb156583f839c', 2, 2, 2, 8, 8, 135000, 90000);
INSERT INTO miner.miner_store_version_rules VALUES (15, 'c91b31ac298de864', 2, 2, 2, 7, 7, 127500, 97500);
INSERT INTO miner.miner_store_version_rules VALUES (15, 'd273024b5358cac3', 2, 2, 2, 9, 9, 90000, 135000);
INSERT INTO miner.miner_store_version_rules VALUES (15, 'd273a252af21f844', 2, 2, 2, 2, 2, 90000, 37500);
INSERT INTO miner.miner_store_version_rules VALUES (15, 'd273c75324238b12', 2, 2, 2, 3, 3, 90000, 97500);
INSERT INTO miner.miner_store_version_rules VALUES (15, 'd2f15886cf25c8fd', 2, 2, 2, 5, 5, 97500, 90000);
INSERT INTO miner.miner_store_version_rules VALUES (15, 'd2f15eefc0b9dd93', 2, 2, 2, 4, 4, 97500, 37500);
INSERT INTO miner.miner_store_version_rules VALUES (15, 'd2f1a4c41f64c289', 2, 2, 2, 11, 11, 97500, 127500);
INSERT INTO miner.miner_store_version_rules VALUES (15, 'd769b43742f6143b', 2, 2, 2, 10, 10, 187500, 37500);
INSERT INTO miner.miner_store_version_rules VALUES (15, 'd8296c4435ec4331', 2, 2, 2, 1, 1, 37500, 97500);
INSERT INTO miner.miner_store_version_rules VALUES (15, 'd8297df75b3d2bb2', 2, 2, 2, 6, 6, 37500, 187500);
INSERT INTO miner.miner_store_version_rules VALUES (15, 'd82981891845ec24', 2, 2, 2, 0, 0, 37500, 90000);
INSERT INTO miner.miner_store_version_rules VALUES (16, 'c7bf31439faf51ef', 1, 2, 1, 17, 18, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (16, 'c7bf3434ed7f4f8d', 1, 2, 1, 19, 19, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (16, 'c7bf905257ce6bc9', 1, 2, 2, 18, 25, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (16, 'c7bfee752e5baab5', 2, 2, 2, 16, 17, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (16, 'c91b3b59f57ffe48', 2, 2, 2, 14, 15, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (16, 'c91bcd7db1877f2c', 1, 2, 1, 15, 16, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (16, 'c91bed2d2cc1e932', 2, 2, 2, 12, 13, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (16, 'c91bf8f8e0fdb996', 1, 2, 1, 13, 14, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (16, 'd2730b465cec9157', 2, 2, 2, 6, 8, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (16, 'd273155c9d0257a6', 1, 2, 1, 5, 7, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (16, 'd273a24b5924b93f', 1, 2, 1, 7, 9, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (16, 'd273e882911bbda5', 2, 2, 2, 4, 6, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (16, 'd2f1282fd0edb2c8', 1, 2, 1, 11, 12, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (16, 'd2f12ab93ecd8a07', 2, 2, 2, 8, 10, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (16, 'd2f15c9faedaa778', 1, 2, 1, 9, 11, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (16, 'd2f1b3df1e021ab8', 1, 2, 2, 10, 24, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (16, 'd76902e08182c13e', 1, 1, 2, 20, 20, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (16, 'd769329b397912bf', 1, 1, 2, 22, 21, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (16, 'd769f93457d1254d', 1, 1, 1, 21, 0, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (16, 'd82932f2fc19d4b3', 1, 2, 1, 3, 5, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (16, 'd8295298dc951e3b', 2, 2, 2, 0, 2, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (16, 'd82994fe02baeac2', 2, 2, 2, 2, 4, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (16, 'd829b8dd243efc1f', 1, 2, 1, 1, 3, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (16, 'eb6e1b5161e1d44a', 1, 1, 1, 24, 1, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (16, 'eb6ebd2e8437d98d', 1, 1, 2, 25, 23, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (16, 'eb6ec723bf34d95c', 1, 1, 2, 23, 22, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (17, 'c097f29e50d104a2', 1, 1, 3, 5, 4, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (17, 'c09aa2b4747d03f9', 1, 1, 2, 6, 2, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (17, 'c10918557d4afe51', 1, 2, 3, 1, 10, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (17, 'c109c4279e194726', 1, 2, 2, 8, 9, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (17, 'c109dc78e0f0de38', 1, 2, 2, 2, 6, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (17, 'c3c095e9371f0caa', 2, 2, 3, 3, 1, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (17, 'c3c0be4a2b59fd12', 1, 2, 2, 4, 7, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (17, 'c3c0e964b344cdb4', 1, 2, 1, 10, 3, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (17, 'c784f026017f2ffb', 1, 1, 3, 9, 5, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (17, 'd824dabf692e0361', 1, 2, 2, 7, 8, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (17, 'ff675ae8f077431d', 2, 3, 2, 0, 0, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (18, 'd3b6b76ac6ece02e', 2, 3, 2, 1, 1, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (18, 'f1fe028edd13d1d9', 2, 2, 3, 0, 0, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (19, 'c8d7f0745602995b', 1, 1, 2, 3, 3, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (19, 'c92bcdedc6291a08', 1, 1, 2, 0, 0, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (19, 'eb2a16a594c2cccd', 1, 2, 1, 1, 1, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (19, 'eb2ae87a172b1469', 1, 2, 1, 2, 2, NULL, NULL);
INSERT INTO miner.miner_store_version_rules VALUES (20, 'ca053e950a770e77', 2, 3, 2, 7, 0, 127500, 97500);
INSERT INTO miner.miner_store_version_rules VALUES (20, 'd29e7a0ffbce3fb9', 2, 2, 4, 8, 7, 135000, 90000);
INSERT INTO miner.miner_store_version_rules VALUES (20, 'e1a11d752f274300', 3, 4, 4, 2, 11, 112500, 50000);
INSERT INTO miner.miner_store_version_rules VALUES (20, 'e1a193304ea7088b', 2, 4, 2, 3, 3, 90000, 97500);
INSERT INTO miner.miner_store_version_rules VALUES (20, 'e1a1bb25904c3403', 2, 4, 2, 9, 8, 90000, 135000);
INSERT INTO miner.miner_store_version_rules VALUES (20, 'e5f907c951f49497', 2, 2, 4, 10, 9, 187500, 37500);
INSERT INTO miner.miner_store_version_rules VALUES (20, 'f7ac37e6fbc09775', 3, 4, 4, 0, 10, 50000, 112500);
INSERT INTO miner.miner_store_version_rules VALUES (20, 'f7ac6a5b718e9921', 2, 4, 2, 6, 6, 37500, 187500);
INSERT INTO miner.miner_store_version_rules VALUES (20, 'f7aca42c1fa865f9', 2, 4, 2, 1, 2, 37500, 97500);
INSERT INTO miner.miner_store_version_rules VALUES (20, 'fc72155d93f4b0da', 2, 2, 4, 5, 5, 97500, 90000);
INSERT INTO miner.miner_store_version_rules VALUES (20, 'fc7261f54cba0330', 2, 2, 4, 4, 4, 97500, 37500);
INSERT INTO miner.miner_store_version_rules VALUES (20, 'fc72ce7ac9eaef07', 2, 2, 3, 11, 1, 97500, 127500);
INSERT INTO miner.miner_store_version_rules VALUES (21, 'd38655b800c4032f', 2, 2, 4, 8, 7, 135000, 90000);
INSERT INTO miner.miner_store_version_rules VALUES (21, 'd5c33257221be4b4', 2, 4, 2, 3, 3, 90000, 97500);
INSERT INTO miner.miner_store_version_rules VALUES (21, 'd5c3797086653ef0', 3, 4, 4, 2, 11, 112500, 50000);
INSERT INTO miner.miner_store_version_rules VALUES (21, 'd5c3b688ab04e6a2', 2, 4, 2, 9, 8, 90000, 135000);
INSERT INTO miner.miner_store_version_rules VALUES (21, 'eca65500486961c8', 2, 2, 4, 4, 4, 97500, 37500);
INSERT INTO miner.miner_store_version_rules VALUES (21, 'eca6a9fc2a610358', 2, 2, 3, 11, 1, 97500, 127500);
INSERT INTO miner.miner_store_version_rules VALUES (21, 'eca6d122281b4644', 2, 2, 4, 5, 5, 97500, 90000);
INSERT INTO miner.miner_store_version_rules VALUES (21, 'eed07413da8be651', 3, 4, 4, 0, 10, 50000, 112500);
INSERT INTO miner.miner_store_version_rules VALUES (21, 'eed0bff4d8459758', 2, 4, 2, 1, 2, 37500, 97500);
INSERT INTO miner.miner_store_version_rules VALUES (21, 'eed0e4eaa2106c98', 2, 4, 2, 6, 6, 37500, 187500);
INSERT INTO miner.miner_store_version_rules VALUES (21, 'efe8830ea761ce0d', 2, 2, 4, 10, 9, 187500, 37500);
INSERT INTO miner.miner_store_version_rules VALUES (21, 'fa6aac9586dc9f4c', 2, 3, 2, 7, 0, 127500, 97500);
INSERT INTO miner.miner_store_versions VALUES (1, 1, 1, '2026-12-31 10:57:11.850825+00', 6, 9, 12, 6, 0, 'full', 'comparison', true, '{"min_count": 1, "min_confidence": 0.5}', NULL);
INSERT INTO miner.miner_store_versions VALUES (2, 2, 1, '2026-12-31 10:57:12.174875+00', 3, 7, 3, 3, 0, 'full', 'triggers', true, '{"min_count": 1, "min_confidence": 0.5}', NULL);
INSERT INTO miner.miner_store_versions VALUES (3, 3, 1, '2026-12-31 10:57:12.280792+00', 2, 7, 12, 2, 0, 'full', 'triggers', true, '{"min_count": 1, "min_confidence": 0.5}', NULL);
INSERT INTO miner.miner_store_versions VALUES (4, 4, 1, '2026-12-31 10:57:12.66361+00', 2, 7, 26, 2, 0, 'full', 'triggers', true, '{"min_count": 1, "min_confidence": 0.5, "later": "any"}', 'any');
INSERT INTO miner.miner_store_versions VALUES (5, 5, 1, '2026-12-31 10:57:12.801132+00', 6, 9, 12, 6, 0, 'full', 'batches', true, '{"min_count": 1, "min_confidence": 0.5}', NULL);
INSERT INTO miner.miner_store_versions VALUES (6, 6, 1, '2026-12-31 10:57:12.915612+00', 3, 7, 3, 3, 0, 'full', 'batches', true, '{"min_count": 1, "min_confidence": 0.5}', NULL);
INSERT INTO miner.miner_store_versions VALUES (7, 7, 1, '2026-12-31 10:57:12.992062+00', 2, 7, 12, 2, 0, 'full', 'batches', true, '{"min_count": 1, "min_confidence": 0.5}', NULL);
INSERT INTO miner.miner_store_versions VALUES (8, 8, 1, '2026-12-31 10:57:13.167824+00', 2, 7, 26, 2, 0, 'full', 'batches', true, '{"min_count": 1, "min_confidence": 0.5, "later": "any"}', 'any');
INSERT INTO miner.miner_store_versions VALUES (9, 9, 1, '2026-12-31 10:57:13.685683+00', 6, 9, 12, 6, 0, 'full', 'comparison', true, '{"min_count": 1, "min_confidence": 0.5}', NULL);
INSERT INTO miner.miner_store_versions VALUES (10, 10, 1, '2026-12-31 10:57:13.912736+00', 3, 7, 3, 3, 0, 'full', 'triggers', true, '{"min_count": 1, "min_confidence": 0.5}', NULL);
INSERT INTO miner.miner_store_versions VALUES (11, 11, 1, '2026-12-31 10:57:13.999756+00', 2, 7, 12, 2, 0, 'full', 'triggers', true, '{"min_count": 1, "min_confidence": 0.5}', NULL);
INSERT INTO miner.miner_store_versions VALUES (12, 12, 1, '2026-12-31 10:57:14.276404+00', 2, 7, 26, 2, 0, 'full', 'triggers', true, '{"min_count": 1, "min_confidence": 0.5, "later": "any"}', 'any');
INSERT INTO miner.miner_store_versions VALUES (13, 13, 1, '2026-12-31 10:57:14.386165+00', 6, 9, 12, 6, 0, 'full', 'batches', true, '{"min_count": 1, "min_confidence": 0.5}', NULL);
INSERT INTO miner.miner_store_versions VALUES (14, 14, 1, '2026-12-31 10:57:14.517034+00', 3, 7, 3, 3, 0, 'full', 'batches', true, '{"min_count": 1, "min_confidence": 0.5}', NULL);
INSERT INTO miner.miner_store_versions VALUES (15, 15, 1, '2026-12-31 10:57:14.608334+00', 2, 7, 12, 2, 0, 'full', 'batches', true, '{"min_count": 1, "min_confidence": 0.5}', NULL);
INSERT INTO miner.miner_store_versions VALUES (16, 16, 1, '2026-12-31 10:57:14.805989+00', 2, 7, 26, 2, 0, 'full', 'batches', true, '{"min_count": 1, "min_confidence": 0.5, "later": "any"}', 'any');
INSERT INTO miner.miner_store_versions VALUES (17, 17, 1, '2026-12-31 10:57:15.090706+00', 4, 9, 11, 4, 0, 'full', 'comparison', true, '{"min_count": 1, "min_confidence": 0.5}', NULL);
INSERT INTO miner.miner_store_versions VALUES (18, 18, 1, '2026-12-31 10:57:15.230683+00', 3, 3, 2, 3, 0, 'full', 'comparison', true, '{"min_count": 1, "min_confidence": 0.5}', NULL);
INSERT INTO miner.miner_store_versions VALUES (19, 19, 1, '2026-12-31 10:57:15.309162+00', 2, 5, 4, 2, 0, 'full', 'batches', true, '{"min_count": 1, "min_confidence": 0.5}', NULL);
INSERT INTO miner.miner_store_versions VALUES (20, 20, 1, '2026-12-31 10:57:15.60229+00', 5, 7, 12, 5, 0, 'full', 'triggers', true, '{"min_count": 2, "min_confidence": 0.5}', NULL);
INSERT INTO miner.miner_store_versions VALUES (21, 21, 1, '2026-12-31 10:57:16.045064+00', 5, 7, 12, 5, 0, 'full', 'triggers', true, '{"min_count": 2, "min_confidence": 0.5}', NULL);
INSERT INTO public.sales VALUES (1, 'a', 'Ale', 1.25, 'ann', '2024-01-01', 'east');
INSERT INTO public.sales VALUES (1, 'b', 'Brie', 2.25, 'ann', '2024-01-01', 'east');
INSERT INTO public.sales VALUES (2, 'a', 'Ale', 1.25, 'bob', '2024-01-02', 'west');
INSERT INTO public.sales VALUES (2, 'b', 'Brie', 2.25, 'bob', '2024-01-02', 'west');
INSERT INTO public.sales VALUES (2, 'b', 'Brie', 2.25, 'bob', '2024-01-02', 'west');
INSERT INTO public.sales VALUES (2, 'c', 'Crème', 3.25, 'bob', '2024-01-02', 'west');
INSERT INTO public.sales VALUES (4, 'b', 'Brie', 2.25, NULL, '2024-01-04', NULL);
INSERT INTO public.sales VALUES (5, 'a', 'Ale', 1.25, 'bob', '2024-01-05', 'west');
INSERT INTO public.sales VALUES (5, 'b', 'Brie', 2.25, 'bob', '2024-01-05', 'west');
INSERT INTO public.sales VALUES (5, 'c', 'Crème', 3.25, 'bob', '2024-01-05', 'west');
INSERT INTO public.sales VALUES (5, 'a', 'Ale', 1.25, 'bob', '2024-01-05', 'west');
INSERT INTO public.sales VALUES (5, 'b', 'Brie', 2.25, 'bob', '2024-01-05', 'west');
INSERT INTO public.sales VALUES (5, 'c', 'Crème', 3.25, 'bob', '2024-01-05', 'west');
INSERT INTO public.sales VALUES (6, 'a', 'Ale', 1.25, 'ann', '2024-01-06', 'east');
INSERT INTO public.sales VALUES (6, 'd', 'Dram', 4.25, 'ann', '2024-01-06', 'east');
INSERT INTO public.sales VALUES (7, 'c', 'Crème', 3.25, 'bob', '2024-01-07', 'west');
INSERT INTO public.sales VALUES (7, 'd', 'Dram', 4.25, 'bob', '2024-01-07', 'west');
INSERT INTO public.visits VALUES ('a,b', 'ann', '2024-01-01');
INSERT INTO public.visits VALUES ('a,b', 'ann', '2024-01-01');
INSERT INTO public.visits VALUES ('b', NULL, '2024-01-02');
SELECT pg_catalog.setval('miner.miner_store_batches_id_seq', 7, true);
SELECT pg_catalog.setval('miner.miner_store_change_log_id_seq', 4, true);
SELECT pg_catalog.setval('miner.miner_store_datasets_id_seq', 7, true);
SELECT pg_catalog.setval('miner.miner_store_families_id_seq', 4, true);
SELECT pg_catalog.setval('miner.miner_store_lists_id_seq', 1, false);
SELECT pg_catalog.setval('miner.miner_store_rulesets_id_seq', 21, true);
SELECT pg_catalog.setval('miner.miner_store_segments_id_seq', 1, true);
SELECT pg_catalog.setval('miner.miner_store_versions_id_seq', 21, true);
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
CREATE TRIGGER miner_track_1_inserts_miner AFTER INSERT ON public.sales REFERENCING NEW TABLE AS inserted FOR EACH STATEMENT EXECUTE FUNCTION miner.miner_track_1_inserts('0');
CREATE TRIGGER miner_track_1_miner AFTER DELETE OR UPDATE ON public.sales FOR EACH ROW EXECUTE FUNCTION miner.miner_track_1('0');
ALTER TABLE public.sales ENABLE ALWAYS TRIGGER miner_track_1_miner;
CREATE TRIGGER miner_track_1_replica_miner AFTER INSERT ON public.sales FOR EACH ROW EXECUTE FUNCTION miner.miner_track_1('0');
ALTER TABLE public.sales ENABLE REPLICA TRIGGER miner_track_1_replica_miner;
CREATE TRIGGER miner_track_3_inserts_miner AFTER INSERT ON public.sales REFERENCING NEW TABLE AS inserted FOR EACH STATEMENT EXECUTE FUNCTION miner.miner_track_3_inserts('0');
CREATE TRIGGER miner_track_3_miner AFTER DELETE OR UPDATE ON public.sales FOR EACH ROW EXECUTE FUNCTION miner.miner_track_3('0');
ALTER TABLE public.sales ENABLE ALWAYS TRIGGER miner_track_3_miner;
CREATE TRIGGER miner_track_3_replica_miner AFTER INSERT ON public.sales FOR EACH ROW EXECUTE FUNCTION miner.miner_track_3('0');
ALTER TABLE public.sales ENABLE REPLICA TRIGGER miner_track_3_replica_miner;
REVOKE ALL ON FUNCTION miner.miner_track_1() FROM PUBLIC;
REVOKE ALL ON FUNCTION miner.miner_track_1_inserts() FROM PUBLIC;
REVOKE ALL ON FUNCTION miner.miner_track_3() FROM PUBLIC;
REVOKE ALL ON FUNCTION miner.miner_track_3_inserts() FROM PUBLIC;
