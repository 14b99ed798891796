BEGIN TRANSACTION;
CREATE TABLE miner_store_baskets (
	dataset_id INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	born INTEGER NOT NULL, 
	died INTEGER NOT NULL, 
	changed INTEGER NOT NULL, 
	size INTEGER NOT NULL, 
	moment INTEGER NOT NULL, 
	items TEXT NOT NULL, amounts TEXT, customer TEXT, segments TEXT, 
	PRIMARY KEY (dataset_id, "key", born)
);
INSERT INTO "miner_store_baskets" VALUES(2,'1',1,2147483647,1,2,1704067200000000,'[0,1]','{"0":12500,"1":22500}','ann','["east"]');
INSERT INTO "miner_store_baskets" VALUES(2,'2',1,2147483647,1,3,1704153600000000,'[0,1,2]','{"0":12500,"1":45000,"2":32500}','bob','["west"]');
INSERT INTO "miner_store_baskets" VALUES(2,'3',1,3,3,2,1704240000000000,'[0,2]','{"0":12500,"2":32500}','ann','["east"]');
INSERT INTO "miner_store_baskets" VALUES(2,'4',1,2147483647,1,1,1704326400000000,'[1]','{"1":22500}',NULL,'[null]');
INSERT INTO "miner_store_baskets" VALUES(2,'5',2,2147483647,2,3,1704412800000000,'[0,1,2]','{"0":25000,"1":45000,"2":65000}','bob','["west"]');
INSERT INTO "miner_store_baskets" VALUES(2,'6',2,2147483647,2,2,1704499200000000,'[0,3]','{"0":12500,"3":42500}','ann','["east"]');
INSERT INTO "miner_store_baskets" VALUES(4,'1',1,2147483647,1,2,1704067200000000,'[0,1]','{"0":12500,"1":22500}','ann','["east"]');
INSERT INTO "miner_store_baskets" VALUES(4,'2',1,2147483647,1,3,1704153600000000,'[0,1,2]','{"0":12500,"1":45000,"2":32500}','bob','["west"]');
INSERT INTO "miner_store_baskets" VALUES(4,'3',1,3,3,2,1704240000000000,'[0,2]','{"0":12500,"2":32500}','ann','["east"]');
INSERT INTO "miner_store_baskets" VALUES(4,'4',1,2147483647,1,1,1704326400000000,'[1]','{"1":22500}',NULL,'[null]');
INSERT INTO "miner_store_baskets" VALUES(4,'5',2,2147483647,2,3,1704412800000000,'[0,1,2]','{"0":25000,"1":45000,"2":65000}','bob','["west"]');
INSERT INTO "miner_store_baskets" VALUES(4,'6',2,2147483647,2,2,1704499200000000,'[0,3]','{"0":12500,"3":42500}','ann','["east"]');
INSERT INTO "miner_store_baskets" VALUES(1,'1',2,2147483647,2,2,1704067200000000,'[0,1]','{"0":12500,"1":22500}','ann','["east"]');
INSERT INTO "miner_store_baskets" VALUES(1,'2',2,2147483647,2,3,1704153600000000,'[0,1,2]','{"0":12500,"1":45000,"2":32500}','bob','["west"]');
INSERT INTO "miner_store_baskets" VALUES(1,'3',2,4,4,2,1704240000000000,'[0,2]','{"0":12500,"2":32500}','ann','["east"]');
INSERT INTO "miner_store_baskets" VALUES(1,'4',2,2147483647,2,1,1704326400000000,'[1]','{"1":22500}',NULL,'[null]');
INSERT INTO "miner_store_baskets" VALUES(1,'5',2,2147483647,2,3,1704412800000000,'[0,1,2]','{"0":25000,"1":45000,"2":65000}','bob','["west"]');
INSERT INTO "miner_store_baskets" VALUES(1,'6',2,2147483647,2,2,1704499200000000,'[0,3]','{"0":12500,"3":42500}','ann','["east"]');
INSERT INTO "miner_store_baskets" VALUES(3,'1',2,2147483647,2,2,1704067200000000,'[0,1]','{"0":12500,"1":22500}','ann','["east"]');
INSERT INTO "miner_store_baskets" VALUES(3,'2',2,2147483647,2,3,1704153600000000,'[0,1,2]','{"0":12500,"1":45000,"2":32500}','bob','["west"]');
INSERT INTO "miner_store_baskets" VALUES(3,'3',2,4,4,2,1704240000000000,'[0,2]','{"0":12500,"2":32500}','ann','["east"]');
INSERT INTO "miner_store_baskets" VALUES(3,'4',2,2147483647,2,1,1704326400000000,'[1]','{"1":22500}',NULL,'[null]');
INSERT INTO "miner_store_baskets" VALUES(3,'5',2,2147483647,2,3,1704412800000000,'[0,1,2]','{"0":25000,"1":45000,"2":65000}','bob','["west"]');
INSERT INTO "miner_store_baskets" VALUES(3,'6',2,2147483647,2,2,1704499200000000,'[0,3]','{"0":12500,"3":42500}','ann','["east"]');
INSERT INTO "miner_store_baskets" VALUES(7,'1',1,2147483647,1,2,-9223372036854775808,'[0,1]',NULL,NULL,NULL);
INSERT INTO "miner_store_baskets" VALUES(7,'2',1,2147483647,1,2,-9223372036854775808,'[1,2]',NULL,NULL,NULL);
INSERT INTO "miner_store_baskets" VALUES(6,'22d38a08d722f62a-1',2,2147483647,2,2,1704067200000000,'[0,1]',NULL,'ann',NULL);
INSERT INTO "miner_store_baskets" VALUES(6,'22d38a08d722f62a-2',2,2147483647,2,2,1704067200000000,'[0,1]',NULL,'ann',NULL);
INSERT INTO "miner_store_baskets" VALUES(6,'bf853371837f5deb-1',2,2147483647,2,1,1704153600000000,'[1]',NULL,NULL,NULL);
INSERT INTO "miner_store_baskets" VALUES(2,'7',4,2147483647,4,2,1704585600000000,'[2,3]','{"2":32500,"3":42500}','bob','["west"]');
INSERT INTO "miner_store_baskets" VALUES(4,'7',4,2147483647,4,2,1704585600000000,'[2,3]','{"2":32500,"3":42500}','bob','["west"]');
CREATE TABLE miner_store_batch_labels (
	batch_id INTEGER NOT NULL, 
	item TEXT NOT NULL, 
	label TEXT NOT NULL, 
	row_count INTEGER NOT NULL
);
INSERT INTO "miner_store_batch_labels" VALUES(1,'a','Ale',4);
INSERT INTO "miner_store_batch_labels" VALUES(1,'b','Brie',5);
INSERT INTO "miner_store_batch_labels" VALUES(1,'c','Crème',3);
INSERT INTO "miner_store_batch_labels" VALUES(2,'a','Ale',2);
INSERT INTO "miner_store_batch_labels" VALUES(2,'b','Brie',1);
INSERT INTO "miner_store_batch_labels" VALUES(2,'c','Crème',1);
INSERT INTO "miner_store_batch_labels" VALUES(2,'d','Dram',1);
INSERT INTO "miner_store_batch_labels" VALUES(3,'a','Ale',4);
INSERT INTO "miner_store_batch_labels" VALUES(3,'b','Brie',5);
INSERT INTO "miner_store_batch_labels" VALUES(3,'c','Crème',3);
INSERT INTO "miner_store_batch_labels" VALUES(4,'a','Ale',2);
INSERT INTO "miner_store_batch_labels" VALUES(4,'b','Brie',1);
INSERT INTO "miner_store_batch_labels" VALUES(4,'c','Crème',1);
INSERT INTO "miner_store_batch_labels" VALUES(4,'d','Dram',1);
INSERT INTO "miner_store_batch_labels" VALUES(6,'c','Crème',1);
INSERT INTO "miner_store_batch_labels" VALUES(6,'d','Dram',1);
INSERT INTO "miner_store_batch_labels" VALUES(7,'c','Crème',1);
INSERT INTO "miner_store_batch_labels" VALUES(7,'d','Dram',1);
CREATE TABLE miner_store_batches (
	id INTEGER NOT NULL, 
	dataset_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	files JSON NOT NULL, 
	row_count INTEGER NOT NULL, 
	basket_count INTEGER NOT NULL, is_whole BOOLEAN DEFAULT 1 NOT NULL, numbering JSON, 
	PRIMARY KEY (id), 
	UNIQUE (dataset_id, number)
);
INSERT INTO "miner_store_batches" VALUES(1,2,1,'2026-12-31 10:57:06.638223','{"6b1cdc989c76878189f9dc9bb7f0bb731afb8bbc6be828e2622950848844d248": "0.csv"}',12,5,0,'{}');
INSERT INTO "miner_store_batches" VALUES(2,2,2,'2026-12-31 10:57:06.695287','{"3e8efced1d51701a3a9a2bf3ae5007c4bd5d294a8e177b66d11ff4e5d3666851": "1.csv"}',5,2,1,'{}');
INSERT INTO "miner_store_batches" VALUES(3,4,1,'2026-12-31 10:57:06.782022','{"6b1cdc989c76878189f9dc9bb7f0bb731afb8bbc6be828e2622950848844d248": "0.csv"}',12,5,0,'{}');
INSERT INTO "miner_store_batches" VALUES(4,4,2,'2026-12-31 10:57:06.898267','{"3e8efced1d51701a3a9a2bf3ae5007c4bd5d294a8e177b66d11ff4e5d3666851": "1.csv"}',5,2,1,'{}');
INSERT INTO "miner_store_batches" VALUES(5,7,1,'2026-12-31 10:57:08.891708','{"4133e18d4e852a14ce715f380b9364e247c8a86c89e726cacd68310c226c18d8": "lines.dat"}',2,2,1,'{"4133e18d4e852a14ce715f380b9364e247c8a86c89e726cacd68310c226c18d8": [1, 2]}');
INSERT INTO "miner_store_batches" VALUES(6,2,3,'2026-12-31 10:57:09.293609','{"995499e1c3a081d5f9e07c5376394b069bc159f813f6e6e4deb00edfef77419d": "2.csv"}',2,1,1,'{}');
INSERT INTO "miner_store_batches" VALUES(7,4,3,'2026-12-31 10:57:09.474509','{"995499e1c3a081d5f9e07c5376394b069bc159f813f6e6e4deb00edfef77419d": "2.csv"}',2,1,1,'{}');
CREATE TABLE miner_store_change_log (
	id INTEGER NOT NULL, 
	dataset_id INTEGER NOT NULL, 
	key_0 BLOB, 
	key_1 BLOB, 
	key_2 BLOB, 
	key_3 BLOB, 
	PRIMARY KEY (id)
);
INSERT INTO "miner_store_change_log" VALUES(1,3,7,NULL,NULL,NULL);
INSERT INTO "miner_store_change_log" VALUES(2,1,7,NULL,NULL,NULL);
INSERT INTO "miner_store_change_log" VALUES(3,3,7,NULL,NULL,NULL);
INSERT INTO "miner_store_change_log" VALUES(4,1,7,NULL,NULL,NULL);
CREATE TABLE miner_store_datasets (
	id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	description JSON NOT NULL, 
	source JSON NOT NULL, 
	progress JSON NOT NULL, 
	revision INTEGER NOT NULL, 
	basket_count INTEGER, 
	item_count INTEGER, 
	item_tallies BLOB NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (name)
);
INSERT INTO "miner_store_datasets" VALUES(1,'tracked packed','{"layout": "long", "basket": ["basket"], "item": "item", "items": null, "column": [], "exclude_column": [], "where": null, "ignore_item": [], "null": [], "fold_case": false, "max_basket_size": null, "bin": [], "label": null, "labels": null, "groups": [], "time": "day", "keep_last": null, "encoding": null, "names_encoding": null, "delimiter": null, "sheet": null, "skip_rows": 0, "no_header": false, "column_names": [], "skip_columns": 0, "fill_down": [], "value": "price", "customer": "customer", "segment": ["store"], "header": ["basket", "item", "name", "price", "customer", "day", "store"], "edges": {}, "given_labels": {}, "given_groups": {}}','{"table": "sales", "query": null, "url": null, "track": ["sales.basket"], "cursor": null, "overlap": null}','{"found_by": "triggers", "last_batch": 0, "last_key": 0, "signature": "82 68 fc5a5d4da5a93abd6e20b64f4431c92701a40d2a9773fdcd44afdaa849b8d9b5", "cursor": null, "states": null, "in_place": false, "by_default": false, "kept_since": 0, "horizon": -9223372036854775808, "labels_digest": null, "key_types": [""]}',4,5,4,X'0400000000000000040000000000000002000000000000000100000000000000');
INSERT INTO "miner_store_datasets" VALUES(2,'ingested packed','{"layout": "long", "basket": ["basket"], "item": "item", "items": null, "column": [], "exclude_column": [], "where": null, "ignore_item": [], "null": [], "fold_case": false, "max_basket_size": null, "bin": [], "label": "name", "labels": null, "groups": [], "time": "day", "keep_last": null, "encoding": null, "names_encoding": null, "delimiter": null, "sheet": null, "skip_rows": 0, "no_header": false, "column_names": [], "skip_columns": 0, "fill_down": [], "value": "price", "customer": "customer", "segment": ["store"], "header": ["basket", "item", "name", "price", "customer", "day", "store"], "edges": {}, "given_labels": {}, "given_groups": {}}','{}','{"found_by": "batches", "last_batch": 3, "last_key": 0, "signature": null, "cursor": null, "states": null, "in_place": false, "by_default": false, "kept_since": 0, "horizon": -9223372036854775808, "labels_digest": null, "key_types": null}',4,6,4,X'0400000000000000040000000000000003000000000000000200000000000000');
INSERT INTO "miner_store_datasets" VALUES(3,'tracked in place','{"layout": "long", "basket": ["basket"], "item": "item", "items": null, "column": [], "exclude_column": [], "where": null, "ignore_item": [], "null": [], "fold_case": false, "max_basket_size": null, "bin": [], "label": null, "labels": null, "groups": [], "time": "day", "keep_last": null, "encoding": null, "names_encoding": null, "delimiter": null, "sheet": null, "skip_rows": 0, "no_header": false, "column_names": [], "skip_columns": 0, "fill_down": [], "value": "price", "customer": "customer", "segment": ["store"], "header": ["basket", "item", "name", "price", "customer", "day", "store"], "edges": {}, "given_labels": {}, "given_groups": {}}','{"table": "sales", "query": null, "url": null, "track": ["sales.basket"], "cursor": null, "overlap": null}','{"found_by": "triggers", "last_batch": 0, "last_key": 0, "signature": "82 68 fc5a5d4da5a93abd6e20b64f4431c92701a40d2a9773fdcd44afdaa849b8d9b5", "cursor": null, "states": null, "in_place": true, "by_default": false, "kept_since": 1, "horizon": -9223372036854775808, "labels_digest": null, "key_types": [""]}',4,5,4,X'0400000000000000040000000000000002000000000000000100000000000000');
INSERT INTO "miner_store_datasets" VALUES(4,'ingested in place','{"layout": "long", "basket": ["basket"], "item": "item", "items": null, "column": [], "exclude_column": [], "where": null, "ignore_item": [], "null": [], "fold_case": false, "max_basket_size": null, "bin": [], "label": "name", "labels": null, "groups": [], "time": "day", "keep_last": null, "encoding": null, "names_encoding": null, "delimiter": null, "sheet": null, "skip_rows": 0, "no_header": false, "column_names": [], "skip_columns": 0, "fill_down": [], "value": "price", "customer": "customer", "segment": ["store"], "header": ["basket", "item", "name", "price", "customer", "day", "store"], "edges": {}, "given_labels": {}, "given_groups": {}}','{}','{"found_by": "batches", "last_batch": 3, "last_key": 0, "signature": null, "cursor": null, "states": null, "in_place": true, "by_default": false, "kept_since": 1, "horizon": -9223372036854775808, "labels_digest": null, "key_types": null}',4,6,4,X'0400000000000000040000000000000003000000000000000200000000000000');
INSERT INTO "miner_store_datasets" VALUES(5,'window','{"layout": "long", "basket": ["basket"], "item": "item", "items": null, "column": [], "exclude_column": [], "where": null, "ignore_item": [], "null": [], "fold_case": false, "max_basket_size": null, "bin": [], "label": null, "labels": null, "groups": [], "time": "day", "keep_last": "3d", "encoding": null, "names_encoding": null, "delimiter": null, "sheet": null, "skip_rows": 0, "no_header": false, "column_names": [], "skip_columns": 0, "fill_down": [], "value": null, "customer": null, "segment": ["store"], "header": ["basket", "item", "name", "price", "customer", "day", "store"], "edges": {}, "given_labels": {}, "given_groups": {}}','{"table": "sales", "query": null, "url": null, "track": [], "cursor": null, "overlap": null}','{"found_by": "comparison", "last_batch": 0, "last_key": 0, "signature": null, "cursor": null, "states": null, "in_place": false, "by_default": false, "kept_since": 0, "horizon": -9223372036854775808, "labels_digest": null, "key_types": null}',2,4,4,X'0500000000000000040000000000000003000000000000000100000000000000');
INSERT INTO "miner_store_datasets" VALUES(6,'keyless','{"layout": "baskets", "basket": [], "item": null, "items": "items", "column": [], "exclude_column": [], "where": null, "ignore_item": [], "null": [], "fold_case": false, "max_basket_size": null, "bin": [], "label": null, "labels": null, "groups": [], "time": "day", "keep_last": null, "encoding": null, "names_encoding": null, "delimiter": null, "sheet": null, "skip_rows": 0, "no_header": false, "column_names": [], "skip_columns": 0, "fill_down": [], "value": null, "customer": "customer", "segment": [], "header": ["items", "customer", "day"], "edges": {}, "given_labels": {}, "given_groups": {}}','{"table": "visits", "query": null, "url": null, "track": [], "cursor": null, "overlap": null}','{"found_by": "comparison", "last_batch": 0, "last_key": 0, "signature": null, "cursor": null, "states": null, "in_place": false, "by_default": false, "kept_since": 0, "horizon": -9223372036854775808, "labels_digest": null, "key_types": []}',2,3,2,X'02000000000000000300000000000000');
INSERT INTO "miner_store_datasets" VALUES(7,'numbered','{"layout": "baskets", "basket": [], "item": null, "items": null, "column": [], "exclude_column": [], "where": null, "ignore_item": [], "null": [], "fold_case": false, "max_basket_size": null, "bin": [], "label": null, "labels": null, "groups": [], "time": null, "keep_last": null, "encoding": null, "names_encoding": null, "delimiter": null, "sheet": null, "skip_rows": 0, "no_header": false, "column_names": [], "skip_columns": 0, "fill_down": [], "value": null, "customer": null, "segment": [], "header": [], "edges": {}, "given_labels": {}, "given_groups": {}}','{}','{"found_by": "batches", "last_batch": 1, "last_key": 2, "signature": null, "cursor": null, "states": null, "in_place": true, "by_default": true, "kept_since": 1, "horizon": -9223372036854775808, "labels_digest": null, "key_types": null}',1,2,3,X'010000000000000002000000000000000100000000000000');
CREATE TABLE miner_store_families (
	id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	dataset_id INTEGER NOT NULL, 
	segment_name TEXT NOT NULL, 
	min_baskets INTEGER NOT NULL, 
	settings JSON NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (name)
);
INSERT INTO "miner_store_families" VALUES(1,'tracked packed/store',1,'store',1,'{"flags": {"min_count": 1, "min_confidence": 0.5}, "preset": null, "outdated": []}');
INSERT INTO "miner_store_families" VALUES(2,'ingested packed/store',2,'store',1,'{"flags": {"min_count": 1, "min_confidence": 0.5}, "preset": null, "outdated": []}');
INSERT INTO "miner_store_families" VALUES(3,'tracked in place/store',3,'store',1,'{"flags": {"min_count": 1, "min_confidence": 0.5}, "preset": null, "outdated": []}');
INSERT INTO "miner_store_families" VALUES(4,'ingested in place/store',4,'store',1,'{"flags": {"min_count": 1, "min_confidence": 0.5}, "preset": null, "outdated": []}');
CREATE TABLE miner_store_groups (
	dataset_id INTEGER NOT NULL, 
	level TEXT NOT NULL, 
	item TEXT NOT NULL, 
	value TEXT NOT NULL
);
CREATE TABLE miner_store_items (
	id INTEGER NOT NULL, 
	dataset_id INTEGER NOT NULL, 
	item TEXT NOT NULL, 
	label TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "miner_store_items" VALUES(4294967296,1,'a',NULL);
INSERT INTO "miner_store_items" VALUES(4294967297,1,'b',NULL);
INSERT INTO "miner_store_items" VALUES(4294967298,1,'c',NULL);
INSERT INTO "miner_store_items" VALUES(4294967299,1,'d',NULL);
INSERT INTO "miner_store_items" VALUES(8589934592,2,'a','Ale');
INSERT INTO "miner_store_items" VALUES(8589934593,2,'b','Brie');
INSERT INTO "miner_store_items" VALUES(8589934594,2,'c','Crème');
INSERT INTO "miner_store_items" VALUES(8589934595,2,'d','Dram');
INSERT INTO "miner_store_items" VALUES(12884901888,3,'a',NULL);
INSERT INTO "miner_store_items" VALUES(12884901889,3,'b',NULL);
INSERT INTO "miner_store_items" VALUES(12884901890,3,'c',NULL);
INSERT INTO "miner_store_items" VALUES(12884901891,3,'d',NULL);
INSERT INTO "miner_store_items" VALUES(17179869184,4,'a','Ale');
INSERT INTO "miner_store_items" VALUES(17179869185,4,'b','Brie');
INSERT INTO "miner_store_items" VALUES(17179869186,4,'c','Crème');
INSERT INTO "miner_store_items" VALUES(17179869187,4,'d','Dram');
INSERT INTO "miner_store_items" VALUES(21474836480,5,'a',NULL);
INSERT INTO "miner_store_items" VALUES(21474836481,5,'b',NULL);
INSERT INTO "miner_store_items" VALUES(21474836482,5,'c',NULL);
INSERT INTO "miner_store_items" VALUES(21474836483,5,'d',NULL);
INSERT INTO "miner_store_items" VALUES(25769803776,6,'a',NULL);
INSERT INTO "miner_store_items" VALUES(25769803777,6,'b',NULL);
INSERT INTO "miner_store_items" VALUES(30064771072,7,'a',NULL);
INSERT INTO "miner_store_items" VALUES(30064771073,7,'b',NULL);
INSERT INTO "miner_store_items" VALUES(30064771074,7,'c',NULL);
CREATE TABLE miner_store_itemset_items (
	itemset_id INTEGER NOT NULL, 
	item_id INTEGER NOT NULL, 
	PRIMARY KEY (itemset_id, item_id)
)
 WITHOUT ROWID

;
INSERT INTO "miner_store_itemset_items" VALUES(1444021564537785121,4294967296);
INSERT INTO "miner_store_itemset_items" VALUES(2683325293349507205,4294967296);
INSERT INTO "miner_store_itemset_items" VALUES(5885841029554932195,4294967296);
INSERT INTO "miner_store_itemset_items" VALUES(7120607851970019199,4294967296);
INSERT INTO "miner_store_itemset_items" VALUES(8023420361463042060,4294967296);
INSERT INTO "miner_store_itemset_items" VALUES(1444021564537785121,4294967297);
INSERT INTO "miner_store_itemset_items" VALUES(4846473849667691355,4294967297);
INSERT INTO "miner_store_itemset_items" VALUES(5472840790715429277,4294967297);
INSERT INTO "miner_store_itemset_items" VALUES(5885841029554932195,4294967297);
INSERT INTO "miner_store_itemset_items" VALUES(2683325293349507205,4294967298);
INSERT INTO "miner_store_itemset_items" VALUES(5472840790715429277,4294967298);
INSERT INTO "miner_store_itemset_items" VALUES(5885841029554932195,4294967298);
INSERT INTO "miner_store_itemset_items" VALUES(8711308291967378985,4294967298);
INSERT INTO "miner_store_itemset_items" VALUES(3897819438126532376,4294967299);
INSERT INTO "miner_store_itemset_items" VALUES(7120607851970019199,4294967299);
INSERT INTO "miner_store_itemset_items" VALUES(229801273567125179,8589934592);
INSERT INTO "miner_store_itemset_items" VALUES(1631287257452670301,8589934592);
INSERT INTO "miner_store_itemset_items" VALUES(7354730386163894645,8589934592);
INSERT INTO "miner_store_itemset_items" VALUES(8126478588504958332,8589934592);
INSERT INTO "miner_store_itemset_items" VALUES(9122889247718497131,8589934592);
INSERT INTO "miner_store_itemset_items" VALUES(229801273567125179,8589934593);
INSERT INTO "miner_store_itemset_items" VALUES(4084916648784809952,8589934593);
INSERT INTO "miner_store_itemset_items" VALUES(8790721069566960715,8589934593);
INSERT INTO "miner_store_itemset_items" VALUES(9122889247718497131,8589934593);
INSERT INTO "miner_store_itemset_items" VALUES(1631287257452670301,8589934594);
INSERT INTO "miner_store_itemset_items" VALUES(2886265122026842732,8589934594);
INSERT INTO "miner_store_itemset_items" VALUES(4084916648784809952,8589934594);
INSERT INTO "miner_store_itemset_items" VALUES(9122889247718497131,8589934594);
INSERT INTO "miner_store_itemset_items" VALUES(7091889791901901270,8589934595);
INSERT INTO "miner_store_itemset_items" VALUES(8126478588504958332,8589934595);
INSERT INTO "miner_store_itemset_items" VALUES(2427433106826228318,12884901888);
INSERT INTO "miner_store_itemset_items" VALUES(2813993279330924312,12884901888);
INSERT INTO "miner_store_itemset_items" VALUES(2946415728476977361,12884901888);
INSERT INTO "miner_store_itemset_items" VALUES(6746525834427293438,12884901888);
INSERT INTO "miner_store_itemset_items" VALUES(8418656255086388896,12884901888);
INSERT INTO "miner_store_itemset_items" VALUES(2946415728476977361,12884901889);
INSERT INTO "miner_store_itemset_items" VALUES(3136440111596872376,12884901889);
INSERT INTO "miner_store_itemset_items" VALUES(6904115117677207016,12884901889);
INSERT INTO "miner_store_itemset_items" VALUES(8418656255086388896,12884901889);
INSERT INTO "miner_store_itemset_items" VALUES(2813993279330924312,12884901890);
INSERT INTO "miner_store_itemset_items" VALUES(2946415728476977361,12884901890);
INSERT INTO "miner_store_itemset_items" VALUES(6435022325186658501,12884901890);
INSERT INTO "miner_store_itemset_items" VALUES(6904115117677207016,12884901890);
INSERT INTO "miner_store_itemset_items" VALUES(1082533255377337520,12884901891);
INSERT INTO "miner_store_itemset_items" VALUES(2427433106826228318,12884901891);
INSERT INTO "miner_store_itemset_items" VALUES(1116716170771937666,17179869184);
INSERT INTO "miner_store_itemset_items" VALUES(1312741925178858004,17179869184);
INSERT INTO "miner_store_itemset_items" VALUES(3481862216073051269,17179869184);
INSERT INTO "miner_store_itemset_items" VALUES(6259145260001983028,17179869184);
INSERT INTO "miner_store_itemset_items" VALUES(9102616360489491345,17179869184);
INSERT INTO "miner_store_itemset_items" VALUES(1312741925178858004,17179869185);
INSERT INTO "miner_store_itemset_items" VALUES(2659260309043635261,17179869185);
INSERT INTO "miner_store_itemset_items" VALUES(3373760488177774004,17179869185);
INSERT INTO "miner_store_itemset_items" VALUES(6259145260001983028,17179869185);
INSERT INTO "miner_store_itemset_items" VALUES(1116716170771937666,17179869186);
INSERT INTO "miner_store_itemset_items" VALUES(2730098444702978468,17179869186);
INSERT INTO "miner_store_itemset_items" VALUES(3373760488177774004,17179869186);
INSERT INTO "miner_store_itemset_items" VALUES(6259145260001983028,17179869186);
INSERT INTO "miner_store_itemset_items" VALUES(8461332129417200262,17179869187);
INSERT INTO "miner_store_itemset_items" VALUES(9102616360489491345,17179869187);
INSERT INTO "miner_store_itemset_items" VALUES(86714400720162203,21474836480);
INSERT INTO "miner_store_itemset_items" VALUES(3479515118624296723,21474836480);
INSERT INTO "miner_store_itemset_items" VALUES(6712958568702617387,21474836480);
INSERT INTO "miner_store_itemset_items" VALUES(8421175172831158224,21474836480);
INSERT INTO "miner_store_itemset_items" VALUES(9137741098870977378,21474836480);
INSERT INTO "miner_store_itemset_items" VALUES(86714400720162203,21474836481);
INSERT INTO "miner_store_itemset_items" VALUES(149489175713046904,21474836481);
INSERT INTO "miner_store_itemset_items" VALUES(1083644439996739592,21474836481);
INSERT INTO "miner_store_itemset_items" VALUES(6712958568702617387,21474836481);
INSERT INTO "miner_store_itemset_items" VALUES(540871071034534946,21474836482);
INSERT INTO "miner_store_itemset_items" VALUES(1083644439996739592,21474836482);
INSERT INTO "miner_store_itemset_items" VALUES(3479515118624296723,21474836482);
INSERT INTO "miner_store_itemset_items" VALUES(6712958568702617387,21474836482);
INSERT INTO "miner_store_itemset_items" VALUES(85253009323059593,21474836483);
INSERT INTO "miner_store_itemset_items" VALUES(8421175172831158224,21474836483);
INSERT INTO "miner_store_itemset_items" VALUES(6568637657834121740,25769803776);
INSERT INTO "miner_store_itemset_items" VALUES(7204997342312178348,25769803776);
INSERT INTO "miner_store_itemset_items" VALUES(2841000070757461870,25769803777);
INSERT INTO "miner_store_itemset_items" VALUES(6568637657834121740,25769803777);
INSERT INTO "miner_store_itemset_items" VALUES(1321616124190564696,30064771072);
INSERT INTO "miner_store_itemset_items" VALUES(5140810931864428669,30064771072);
INSERT INTO "miner_store_itemset_items" VALUES(5140810931864428669,30064771073);
INSERT INTO "miner_store_itemset_items" VALUES(6220854086910661940,30064771073);
INSERT INTO "miner_store_itemset_items" VALUES(8020687751766311390,30064771073);
INSERT INTO "miner_store_itemset_items" VALUES(1274264739551433036,30064771074);
INSERT INTO "miner_store_itemset_items" VALUES(8020687751766311390,30064771074);
CREATE TABLE miner_store_itemsets (
	id INTEGER NOT NULL, 
	dataset_id INTEGER NOT NULL, 
	size INTEGER NOT NULL, 
	items TEXT NOT NULL, added_by INTEGER, 
	PRIMARY KEY (id)
);
INSERT INTO "miner_store_itemsets" VALUES(85253009323059593,5,1,'d',17);
INSERT INTO "miner_store_itemsets" VALUES(86714400720162203,5,2,'a, b',17);
INSERT INTO "miner_store_itemsets" VALUES(149489175713046904,5,1,'b',17);
INSERT INTO "miner_store_itemsets" VALUES(229801273567125179,2,2,'a, b',5);
INSERT INTO "miner_store_itemsets" VALUES(540871071034534946,5,1,'c',17);
INSERT INTO "miner_store_itemsets" VALUES(1082533255377337520,3,1,'d',9);
INSERT INTO "miner_store_itemsets" VALUES(1083644439996739592,5,2,'b, c',17);
INSERT INTO "miner_store_itemsets" VALUES(1116716170771937666,4,2,'a, c',13);
INSERT INTO "miner_store_itemsets" VALUES(1274264739551433036,7,1,'c',19);
INSERT INTO "miner_store_itemsets" VALUES(1312741925178858004,4,2,'a, b',13);
INSERT INTO "miner_store_itemsets" VALUES(1321616124190564696,7,1,'a',19);
INSERT INTO "miner_store_itemsets" VALUES(1444021564537785121,1,2,'a, b',1);
INSERT INTO "miner_store_itemsets" VALUES(1631287257452670301,2,2,'a, c',5);
INSERT INTO "miner_store_itemsets" VALUES(2427433106826228318,3,2,'a, d',9);
INSERT INTO "miner_store_itemsets" VALUES(2659260309043635261,4,1,'b',13);
INSERT INTO "miner_store_itemsets" VALUES(2683325293349507205,1,2,'a, c',1);
INSERT INTO "miner_store_itemsets" VALUES(2730098444702978468,4,1,'c',13);
INSERT INTO "miner_store_itemsets" VALUES(2813993279330924312,3,2,'a, c',9);
INSERT INTO "miner_store_itemsets" VALUES(2841000070757461870,6,1,'b',18);
INSERT INTO "miner_store_itemsets" VALUES(2886265122026842732,2,1,'c',5);
INSERT INTO "miner_store_itemsets" VALUES(2946415728476977361,3,3,'a, b, c',9);
INSERT INTO "miner_store_itemsets" VALUES(3136440111596872376,3,1,'b',9);
INSERT INTO "miner_store_itemsets" VALUES(3373760488177774004,4,2,'b, c',13);
INSERT INTO "miner_store_itemsets" VALUES(3479515118624296723,5,2,'a, c',17);
INSERT INTO "miner_store_itemsets" VALUES(3481862216073051269,4,1,'a',13);
INSERT INTO "miner_store_itemsets" VALUES(3897819438126532376,1,1,'d',1);
INSERT INTO "miner_store_itemsets" VALUES(4084916648784809952,2,2,'b, c',5);
INSERT INTO "miner_store_itemsets" VALUES(4846473849667691355,1,1,'b',1);
INSERT INTO "miner_store_itemsets" VALUES(5140810931864428669,7,2,'a, b',19);
INSERT INTO "miner_store_itemsets" VALUES(5472840790715429277,1,2,'b, c',1);
INSERT INTO "miner_store_itemsets" VALUES(5885841029554932195,1,3,'a, b, c',1);
INSERT INTO "miner_store_itemsets" VALUES(6220854086910661940,7,1,'b',19);
INSERT INTO "miner_store_itemsets" VALUES(6259145260001983028,4,3,'a, b, c',13);
INSERT INTO "miner_store_itemsets" VALUES(6435022325186658501,3,1,'c',9);
INSERT INTO "miner_store_itemsets" VALUES(6568637657834121740,6,2,'a, b',18);
INSERT INTO "miner_store_itemsets" VALUES(6712958568702617387,5,3,'a, b, c',17);
INSERT INTO "miner_store_itemsets" VALUES(6746525834427293438,3,1,'a',9);
INSERT INTO "miner_store_itemsets" VALUES(6904115117677207016,3,2,'b, c',9);
INSERT INTO "miner_store_itemsets" VALUES(7091889791901901270,2,1,'d',5);
INSERT INTO "miner_store_itemsets" VALUES(7120607851970019199,1,2,'a, d',1);
INSERT INTO "miner_store_itemsets" VALUES(7204997342312178348,6,1,'a',18);
INSERT INTO "miner_store_itemsets" VALUES(7354730386163894645,2,1,'a',5);
INSERT INTO "miner_store_itemsets" VALUES(8020687751766311390,7,2,'b, c',19);
INSERT INTO "miner_store_itemsets" VALUES(8023420361463042060,1,1,'a',1);
INSERT INTO "miner_store_itemsets" VALUES(8126478588504958332,2,2,'a, d',5);
INSERT INTO "miner_store_itemsets" VALUES(8418656255086388896,3,2,'a, b',9);
INSERT INTO "miner_store_itemsets" VALUES(8421175172831158224,5,2,'a, d',17);
INSERT INTO "miner_store_itemsets" VALUES(8461332129417200262,4,1,'d',13);
INSERT INTO "miner_store_itemsets" VALUES(8711308291967378985,1,1,'c',1);
INSERT INTO "miner_store_itemsets" VALUES(8790721069566960715,2,1,'b',5);
INSERT INTO "miner_store_itemsets" VALUES(9102616360489491345,4,2,'a, d',13);
INSERT INTO "miner_store_itemsets" VALUES(9122889247718497131,2,3,'a, b, c',5);
INSERT INTO "miner_store_itemsets" VALUES(9137741098870977378,5,1,'a',17);
CREATE TABLE miner_store_list_offers (
	list_id INTEGER NOT NULL, 
	offer INTEGER NOT NULL, 
	item_id INTEGER NOT NULL, 
	rule_id TEXT, 
	confidence DOUBLE NOT NULL, 
	lift DOUBLE NOT NULL, 
	PRIMARY KEY (list_id, offer)
)
 WITHOUT ROWID

;
CREATE TABLE miner_store_list_places (
	list_id INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	place INTEGER NOT NULL, 
	offer INTEGER NOT NULL, 
	PRIMARY KEY (list_id, "key", place)
)
 WITHOUT ROWID

;
CREATE TABLE miner_store_lists (
	id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	ruleset_id INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	options JSON NOT NULL, 
	digest TEXT NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (name)
);
CREATE TABLE miner_store_migration (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT miner_store_migration_pkc PRIMARY KEY (version_num)
);
INSERT INTO "miner_store_migration" VALUES('0006');
CREATE TABLE miner_store_rows (
	batch_id INTEGER NOT NULL, 
	basket TEXT NOT NULL, 
	item_id INTEGER NOT NULL, 
	moment INTEGER, amount INTEGER, customer TEXT, segments TEXT, 
	PRIMARY KEY (batch_id, basket, item_id)
)
 WITHOUT ROWID

;
INSERT INTO "miner_store_rows" VALUES(1,'1',8589934592,1704067200000000,12500,'ann','["east"]');
INSERT INTO "miner_store_rows" VALUES(1,'1',8589934593,1704067200000000,22500,'ann','["east"]');
INSERT INTO "miner_store_rows" VALUES(1,'2',8589934592,1704153600000000,12500,'bob','["west"]');
INSERT INTO "miner_store_rows" VALUES(1,'2',8589934593,1704153600000000,45000,'bob','["west"]');
INSERT INTO "miner_store_rows" VALUES(1,'2',8589934594,1704153600000000,32500,'bob','["west"]');
INSERT INTO "miner_store_rows" VALUES(1,'4',8589934593,1704326400000000,22500,NULL,'[null]');
INSERT INTO "miner_store_rows" VALUES(1,'5',8589934592,1704412800000000,12500,'bob','["west"]');
INSERT INTO "miner_store_rows" VALUES(1,'5',8589934593,1704412800000000,22500,'bob','["west"]');
INSERT INTO "miner_store_rows" VALUES(1,'5',8589934594,1704412800000000,32500,'bob','["west"]');
INSERT INTO "miner_store_rows" VALUES(2,'5',8589934592,1704412800000000,12500,'bob','["west"]');
INSERT INTO "miner_store_rows" VALUES(2,'5',8589934593,1704412800000000,22500,'bob','["west"]');
INSERT INTO "miner_store_rows" VALUES(2,'5',8589934594,1704412800000000,32500,'bob','["west"]');
INSERT INTO "miner_store_rows" VALUES(2,'6',8589934592,1704499200000000,12500,'ann','["east"]');
INSERT INTO "miner_store_rows" VALUES(2,'6',8589934595,1704499200000000,42500,'ann','["east"]');
INSERT INTO "miner_store_rows" VALUES(3,'1',17179869184,1704067200000000,12500,'ann','["east"]');
INSERT INTO "miner_store_rows" VALUES(3,'1',17179869185,1704067200000000,22500,'ann','["east"]');
INSERT INTO "miner_store_rows" VALUES(3,'2',17179869184,1704153600000000,12500,'bob','["west"]');
INSERT INTO "miner_store_rows" VALUES(3,'2',17179869185,1704153600000000,45000,'bob','["west"]');
INSERT INTO "miner_store_rows" VALUES(3,'2',17179869186,1704153600000000,32500,'bob','["west"]');
INSERT INTO "miner_store_rows" VALUES(3,'4',17179869185,1704326400000000,22500,NULL,'[null]');
INSERT INTO "miner_store_rows" VALUES(3,'5',17179869184,1704412800000000,12500,'bob','["west"]');
INSERT INTO "miner_store_rows" VALUES(3,'5',17179869185,1704412800000000,22500,'bob','["west"]');
INSERT INTO "miner_store_rows" VALUES(3,'5',17179869186,1704412800000000,32500,'bob','["west"]');
INSERT INTO "miner_store_rows" VALUES(4,'5',17179869184,1704412800000000,12500,'bob','["west"]');
INSERT INTO "miner_store_rows" VALUES(4,'5',17179869185,1704412800000000,22500,'bob','["west"]');
INSERT INTO "miner_store_rows" VALUES(4,'5',17179869186,1704412800000000,32500,'bob','["west"]');
INSERT INTO "miner_store_rows" VALUES(4,'6',17179869184,1704499200000000,12500,'ann','["east"]');
INSERT INTO "miner_store_rows" VALUES(4,'6',17179869187,1704499200000000,42500,'ann','["east"]');
INSERT INTO "miner_store_rows" VALUES(5,'1',30064771072,NULL,NULL,NULL,NULL);
INSERT INTO "miner_store_rows" VALUES(5,'1',30064771073,NULL,NULL,NULL,NULL);
INSERT INTO "miner_store_rows" VALUES(5,'2',30064771073,NULL,NULL,NULL,NULL);
INSERT INTO "miner_store_rows" VALUES(5,'2',30064771074,NULL,NULL,NULL,NULL);
INSERT INTO "miner_store_rows" VALUES(6,'7',8589934594,1704585600000000,32500,'bob','["west"]');
INSERT INTO "miner_store_rows" VALUES(6,'7',8589934595,1704585600000000,42500,'bob','["west"]');
INSERT INTO "miner_store_rows" VALUES(7,'7',17179869186,1704585600000000,32500,'bob','["west"]');
INSERT INTO "miner_store_rows" VALUES(7,'7',17179869187,1704585600000000,42500,'bob','["west"]');
CREATE TABLE miner_store_rules (
	id TEXT NOT NULL, 
	dataset_id INTEGER NOT NULL, 
	antecedent_id INTEGER NOT NULL, 
	consequent_id INTEGER NOT NULL, added_by INTEGER, 
	PRIMARY KEY (id)
)
 WITHOUT ROWID

;
INSERT INTO "miner_store_rules" VALUES('c097f29e50d104a2',5,85253009323059593,9137741098870977378,17);
INSERT INTO "miner_store_rules" VALUES('c09aa2b4747d03f9',5,86714400720162203,540871071034534946,17);
INSERT INTO "miner_store_rules" VALUES('c10918557d4afe51',5,149489175713046904,9137741098870977378,17);
INSERT INTO "miner_store_rules" VALUES('c109c4279e194726',5,149489175713046904,3479515118624296723,17);
INSERT INTO "miner_store_rules" VALUES('c109dc78e0f0de38',5,149489175713046904,540871071034534946,17);
INSERT INTO "miner_store_rules" VALUES('c19827276d397eac',2,229801273567125179,2886265122026842732,5);
INSERT INTO "miner_store_rules" VALUES('c19881601ed07f8f',2,229801273567125179,8790721069566960715,8);
INSERT INTO "miner_store_rules" VALUES('c1988c55f0b9f208',2,229801273567125179,7091889791901901270,8);
INSERT INTO "miner_store_rules" VALUES('c198a8801619e950',2,229801273567125179,2886265122026842732,8);
INSERT INTO "miner_store_rules" VALUES('c198d2a902d418c5',2,229801273567125179,7354730386163894645,8);
INSERT INTO "miner_store_rules" VALUES('c3c095e9371f0caa',5,540871071034534946,9137741098870977378,17);
INSERT INTO "miner_store_rules" VALUES('c3c0be4a2b59fd12',5,540871071034534946,149489175713046904,17);
INSERT INTO "miner_store_rules" VALUES('c3c0e964b344cdb4',5,540871071034534946,86714400720162203,17);
INSERT INTO "miner_store_rules" VALUES('c7820945b5d01767',3,1082533255377337520,6746525834427293438,9);
INSERT INTO "miner_store_rules" VALUES('c784f026017f2ffb',5,1083644439996739592,9137741098870977378,17);
INSERT INTO "miner_store_rules" VALUES('c7bf31439faf51ef',4,1116716170771937666,2659260309043635261,16);
INSERT INTO "miner_store_rules" VALUES('c7bf3434ed7f4f8d',4,1116716170771937666,8461332129417200262,16);
INSERT INTO "miner_store_rules" VALUES('c7bf905257ce6bc9',4,1116716170771937666,2730098444702978468,16);
INSERT INTO "miner_store_rules" VALUES('c7bfb156583f839c',4,1116716170771937666,2659260309043635261,13);
INSERT INTO "miner_store_rules" VALUES('c7bfee752e5baab5',4,1116716170771937666,3481862216073051269,16);
INSERT INTO "miner_store_rules" VALUES('c8d7f0745602995b',7,1274264739551433036,6220854086910661940,19);
INSERT INTO "miner_store_rules" VALUES('c91b31ac298de864',4,1312741925178858004,2730098444702978468,13);
INSERT INTO "miner_store_rules" VALUES('c91b3b59f57ffe48',4,1312741925178858004,2730098444702978468,16);
INSERT INTO "miner_store_rules" VALUES('c91bcd7db1877f2c',4,1312741925178858004,8461332129417200262,16);
INSERT INTO "miner_store_rules" VALUES('c91bed2d2cc1e932',4,1312741925178858004,3481862216073051269,16);
INSERT INTO "miner_store_rules" VALUES('c91bf8f8e0fdb996',4,1312741925178858004,2659260309043635261,16);
INSERT INTO "miner_store_rules" VALUES('c92bcdedc6291a08',7,1321616124190564696,6220854086910661940,19);
INSERT INTO "miner_store_rules" VALUES('ca050014fed95463',1,1444021564537785121,4846473849667691355,4);
INSERT INTO "miner_store_rules" VALUES('ca0500670e115fef',1,1444021564537785121,8711308291967378985,4);
INSERT INTO "miner_store_rules" VALUES('ca053e950a770e77',1,1444021564537785121,8711308291967378985,1);
INSERT INTO "miner_store_rules" VALUES('ca05a0704e5a85f6',1,1444021564537785121,8023420361463042060,4);
INSERT INTO "miner_store_rules" VALUES('ca05def891213099',1,1444021564537785121,3897819438126532376,4);
INSERT INTO "miner_store_rules" VALUES('cb51442dd5f7aa71',2,1631287257452670301,8790721069566960715,8);
INSERT INTO "miner_store_rules" VALUES('cb51622748d52da8',2,1631287257452670301,8790721069566960715,5);
INSERT INTO "miner_store_rules" VALUES('cb51734642502ab4',2,1631287257452670301,2886265122026842732,8);
INSERT INTO "miner_store_rules" VALUES('cb519fdf349fd15d',2,1631287257452670301,7091889791901901270,8);
INSERT INTO "miner_store_rules" VALUES('cb51b04787e81397',2,1631287257452670301,7354730386163894645,8);
INSERT INTO "miner_store_rules" VALUES('d273024b5358cac3',4,2659260309043635261,1116716170771937666,13);
INSERT INTO "miner_store_rules" VALUES('d2730b465cec9157',4,2659260309043635261,2730098444702978468,16);
INSERT INTO "miner_store_rules" VALUES('d273155c9d0257a6',4,2659260309043635261,2659260309043635261,16);
INSERT INTO "miner_store_rules" VALUES('d273a24b5924b93f',4,2659260309043635261,8461332129417200262,16);
INSERT INTO "miner_store_rules" VALUES('d273a252af21f844',4,2659260309043635261,3481862216073051269,13);
INSERT INTO "miner_store_rules" VALUES('d273c75324238b12',4,2659260309043635261,2730098444702978468,13);
INSERT INTO "miner_store_rules" VALUES('d273e882911bbda5',4,2659260309043635261,3481862216073051269,16);
INSERT INTO "miner_store_rules" VALUES('d29e430dceb75b84',1,2683325293349507205,8711308291967378985,4);
INSERT INTO "miner_store_rules" VALUES('d29e76e423aea813',1,2683325293349507205,3897819438126532376,4);
INSERT INTO "miner_store_rules" VALUES('d29e7a0ffbce3fb9',1,2683325293349507205,4846473849667691355,1);
INSERT INTO "miner_store_rules" VALUES('d29e7efde392af46',1,2683325293349507205,4846473849667691355,4);
INSERT INTO "miner_store_rules" VALUES('d29ecdb0cfa4634c',1,2683325293349507205,8023420361463042060,4);
INSERT INTO "miner_store_rules" VALUES('d2f1282fd0edb2c8',4,2730098444702978468,8461332129417200262,16);
INSERT INTO "miner_store_rules" VALUES('d2f12ab93ecd8a07',4,2730098444702978468,3481862216073051269,16);
INSERT INTO "miner_store_rules" VALUES('d2f15886cf25c8fd',4,2730098444702978468,2659260309043635261,13);
INSERT INTO "miner_store_rules" VALUES('d2f15c9faedaa778',4,2730098444702978468,2659260309043635261,16);
INSERT INTO "miner_store_rules" VALUES('d2f15eefc0b9dd93',4,2730098444702978468,3481862216073051269,13);
INSERT INTO "miner_store_rules" VALUES('d2f1a4c41f64c289',4,2730098444702978468,1312741925178858004,13);
INSERT INTO "miner_store_rules" VALUES('d2f1b3df1e021ab8',4,2730098444702978468,2730098444702978468,16);
INSERT INTO "miner_store_rules" VALUES('d38642f7593ba61c',3,2813993279330924312,1082533255377337520,12);
INSERT INTO "miner_store_rules" VALUES('d38655b800c4032f',3,2813993279330924312,3136440111596872376,9);
INSERT INTO "miner_store_rules" VALUES('d38660a62e0182e2',3,2813993279330924312,6746525834427293438,12);
INSERT INTO "miner_store_rules" VALUES('d386632940c90fd8',3,2813993279330924312,3136440111596872376,12);
INSERT INTO "miner_store_rules" VALUES('d386bdba474a9477',3,2813993279330924312,6435022325186658501,12);
INSERT INTO "miner_store_rules" VALUES('d3b6b76ac6ece02e',6,2841000070757461870,7204997342312178348,18);
INSERT INTO "miner_store_rules" VALUES('d40737498293c965',2,2886265122026842732,2886265122026842732,8);
INSERT INTO "miner_store_rules" VALUES('d4075bc86a2f398a',2,2886265122026842732,229801273567125179,5);
INSERT INTO "miner_store_rules" VALUES('d4077ed3c22ddb17',2,2886265122026842732,7091889791901901270,8);
INSERT INTO "miner_store_rules" VALUES('d4078d39a19fd1ee',2,2886265122026842732,8790721069566960715,5);
INSERT INTO "miner_store_rules" VALUES('d407909a0238d897',2,2886265122026842732,7354730386163894645,8);
INSERT INTO "miner_store_rules" VALUES('d40795f0919c14e2',2,2886265122026842732,7354730386163894645,5);
INSERT INTO "miner_store_rules" VALUES('d407c6237865d51f',2,2886265122026842732,8790721069566960715,8);
INSERT INTO "miner_store_rules" VALUES('d4713de8f72ea273',3,2946415728476977361,3136440111596872376,12);
INSERT INTO "miner_store_rules" VALUES('d471a3cedc0a8afd',3,2946415728476977361,6746525834427293438,12);
INSERT INTO "miner_store_rules" VALUES('d471bdc302ba90c6',3,2946415728476977361,6435022325186658501,12);
INSERT INTO "miner_store_rules" VALUES('d5c33257221be4b4',3,3136440111596872376,6435022325186658501,9);
INSERT INTO "miner_store_rules" VALUES('d5c3408c82b14493',3,3136440111596872376,6746525834427293438,12);
INSERT INTO "miner_store_rules" VALUES('d5c3797086653ef0',3,3136440111596872376,6746525834427293438,9);
INSERT INTO "miner_store_rules" VALUES('d5c39f223b4fb44e',3,3136440111596872376,3136440111596872376,12);
INSERT INTO "miner_store_rules" VALUES('d5c3b688ab04e6a2',3,3136440111596872376,2813993279330924312,9);
INSERT INTO "miner_store_rules" VALUES('d5c3bf9c803505ae',3,3136440111596872376,6435022325186658501,12);
INSERT INTO "miner_store_rules" VALUES('d5c3faa8e2277ccb',3,3136440111596872376,1082533255377337520,12);
INSERT INTO "miner_store_rules" VALUES('d76902e08182c13e',4,3373760488177774004,3481862216073051269,16);
INSERT INTO "miner_store_rules" VALUES('d769329b397912bf',4,3373760488177774004,2730098444702978468,16);
INSERT INTO "miner_store_rules" VALUES('d769b43742f6143b',4,3373760488177774004,3481862216073051269,13);
INSERT INTO "miner_store_rules" VALUES('d769f93457d1254d',4,3373760488177774004,2659260309043635261,16);
INSERT INTO "miner_store_rules" VALUES('d824dabf692e0361',5,3479515118624296723,149489175713046904,17);
INSERT INTO "miner_store_rules" VALUES('d82932f2fc19d4b3',4,3481862216073051269,8461332129417200262,16);
INSERT INTO "miner_store_rules" VALUES('d8295298dc951e3b',4,3481862216073051269,3481862216073051269,16);
INSERT INTO "miner_store_rules" VALUES('d8296c4435ec4331',4,3481862216073051269,2730098444702978468,13);
INSERT INTO "miner_store_rules" VALUES('d8297df75b3d2bb2',4,3481862216073051269,3373760488177774004,15);
INSERT INTO "miner_store_rules" VALUES('d82981891845ec24',4,3481862216073051269,2659260309043635261,13);
INSERT INTO "miner_store_rules" VALUES('d82994fe02baeac2',4,3481862216073051269,2730098444702978468,16);
INSERT INTO "miner_store_rules" VALUES('d829b8dd243efc1f',4,3481862216073051269,2659260309043635261,16);
INSERT INTO "miner_store_rules" VALUES('db0bab5074a9fdb7',1,3897819438126532376,8023420361463042060,1);
INSERT INTO "miner_store_rules" VALUES('dc58007bc6200fd0',2,4084916648784809952,8790721069566960715,8);
INSERT INTO "miner_store_rules" VALUES('dc5826e97b26fe83',2,4084916648784809952,2886265122026842732,8);
INSERT INTO "miner_store_rules" VALUES('dc5853cb1077d269',2,4084916648784809952,7354730386163894645,8);
INSERT INTO "miner_store_rules" VALUES('dc58f56f920cba1d',2,4084916648784809952,7354730386163894645,5);
INSERT INTO "miner_store_rules" VALUES('e1a11d752f274300',1,4846473849667691355,8023420361463042060,1);
INSERT INTO "miner_store_rules" VALUES('e1a120554759d5c7',1,4846473849667691355,8023420361463042060,4);
INSERT INTO "miner_store_rules" VALUES('e1a140dafe21fefc',1,4846473849667691355,3897819438126532376,4);
INSERT INTO "miner_store_rules" VALUES('e1a18e3726ed51f2',1,4846473849667691355,8711308291967378985,4);
INSERT INTO "miner_store_rules" VALUES('e1a193304ea7088b',1,4846473849667691355,8711308291967378985,1);
INSERT INTO "miner_store_rules" VALUES('e1a1bb25904c3403',1,4846473849667691355,2683325293349507205,1);
INSERT INTO "miner_store_rules" VALUES('e1a1f3e01ce64983',1,4846473849667691355,4846473849667691355,4);
INSERT INTO "miner_store_rules" VALUES('e5f903651d5a7966',1,5472840790715429277,4846473849667691355,4);
INSERT INTO "miner_store_rules" VALUES('e5f907c951f49497',1,5472840790715429277,8023420361463042060,1);
INSERT INTO "miner_store_rules" VALUES('e5f9734fe8a7a542',1,5472840790715429277,8023420361463042060,4);
INSERT INTO "miner_store_rules" VALUES('e5f98fd1bf11d098',1,5472840790715429277,8711308291967378985,4);
INSERT INTO "miner_store_rules" VALUES('e8d7129ca5b69f6d',1,5885841029554932195,4846473849667691355,4);
INSERT INTO "miner_store_rules" VALUES('e8d73a9d27942ad4',1,5885841029554932195,8711308291967378985,4);
INSERT INTO "miner_store_rules" VALUES('e8d786e7e553ce08',1,5885841029554932195,8023420361463042060,4);
INSERT INTO "miner_store_rules" VALUES('eb2a16a594c2cccd',7,6220854086910661940,1321616124190564696,19);
INSERT INTO "miner_store_rules" VALUES('eb2ae87a172b1469',7,6220854086910661940,1274264739551433036,19);
INSERT INTO "miner_store_rules" VALUES('eb6e1b5161e1d44a',4,6259145260001983028,2659260309043635261,16);
INSERT INTO "miner_store_rules" VALUES('eb6ebd2e8437d98d',4,6259145260001983028,2730098444702978468,16);
INSERT INTO "miner_store_rules" VALUES('eb6ec723bf34d95c',4,6259145260001983028,3481862216073051269,16);
INSERT INTO "miner_store_rules" VALUES('eca65500486961c8',3,6435022325186658501,6746525834427293438,9);
INSERT INTO "miner_store_rules" VALUES('eca668d12d36d21e',3,6435022325186658501,3136440111596872376,12);
INSERT INTO "miner_store_rules" VALUES('eca67e5a1319764a',3,6435022325186658501,6435022325186658501,12);
INSERT INTO "miner_store_rules" VALUES('eca6a9fc2a610358',3,6435022325186658501,8418656255086388896,9);
INSERT INTO "miner_store_rules" VALUES('eca6aab841ffd18f',3,6435022325186658501,6746525834427293438,12);
INSERT INTO "miner_store_rules" VALUES('eca6d122281b4644',3,6435022325186658501,3136440111596872376,9);
INSERT INTO "miner_store_rules" VALUES('eca6fddd5eaf80e8',3,6435022325186658501,1082533255377337520,12);
INSERT INTO "miner_store_rules" VALUES('eed0342c162b64c3',3,6746525834427293438,3136440111596872376,12);
INSERT INTO "miner_store_rules" VALUES('eed03fbb5fa3b9c3',3,6746525834427293438,6435022325186658501,12);
INSERT INTO "miner_store_rules" VALUES('eed06c93e616e1db',3,6746525834427293438,6746525834427293438,12);
INSERT INTO "miner_store_rules" VALUES('eed07413da8be651',3,6746525834427293438,3136440111596872376,9);
INSERT INTO "miner_store_rules" VALUES('eed0bff4d8459758',3,6746525834427293438,6435022325186658501,9);
INSERT INTO "miner_store_rules" VALUES('eed0cd6a992f5022',3,6746525834427293438,1082533255377337520,12);
INSERT INTO "miner_store_rules" VALUES('eed0e4eaa2106c98',3,6746525834427293438,6904115117677207016,11);
INSERT INTO "miner_store_rules" VALUES('efe800867bbc7a72',3,6904115117677207016,3136440111596872376,12);
INSERT INTO "miner_store_rules" VALUES('efe86c63ec3f263f',3,6904115117677207016,6746525834427293438,12);
INSERT INTO "miner_store_rules" VALUES('efe8830ea761ce0d',3,6904115117677207016,6746525834427293438,9);
INSERT INTO "miner_store_rules" VALUES('efe8d72a84ad5959',3,6904115117677207016,6435022325186658501,12);
INSERT INTO "miner_store_rules" VALUES('f135eb47c8e0800d',2,7091889791901901270,7354730386163894645,5);
INSERT INTO "miner_store_rules" VALUES('f1fe028edd13d1d9',6,7204997342312178348,2841000070757461870,18);
INSERT INTO "miner_store_rules" VALUES('f3081ee25193e52f',2,7354730386163894645,4084916648784809952,7);
INSERT INTO "miner_store_rules" VALUES('f30849a03d4f1014',2,7354730386163894645,2886265122026842732,8);
INSERT INTO "miner_store_rules" VALUES('f308a1ac65c5d7cc',2,7354730386163894645,7091889791901901270,8);
INSERT INTO "miner_store_rules" VALUES('f308b35afbea755f',2,7354730386163894645,8790721069566960715,8);
INSERT INTO "miner_store_rules" VALUES('f308d292edfe6ef4',2,7354730386163894645,2886265122026842732,5);
INSERT INTO "miner_store_rules" VALUES('f308f1426e411853',2,7354730386163894645,7354730386163894645,8);
INSERT INTO "miner_store_rules" VALUES('f308fb356d6e6d89',2,7354730386163894645,8790721069566960715,5);
INSERT INTO "miner_store_rules" VALUES('f7ac10ba91e97cf8',1,8023420361463042060,4846473849667691355,4);
INSERT INTO "miner_store_rules" VALUES('f7ac37e6fbc09775',1,8023420361463042060,4846473849667691355,1);
INSERT INTO "miner_store_rules" VALUES('f7ac68bc136922a8',1,8023420361463042060,8711308291967378985,4);
INSERT INTO "miner_store_rules" VALUES('f7ac6a5b718e9921',1,8023420361463042060,5472840790715429277,3);
INSERT INTO "miner_store_rules" VALUES('f7ac8f9666132bb3',1,8023420361463042060,3897819438126532376,4);
INSERT INTO "miner_store_rules" VALUES('f7aca42c1fa865f9',1,8023420361463042060,8711308291967378985,1);
INSERT INTO "miner_store_rules" VALUES('f7acfa01e4865640',1,8023420361463042060,8023420361463042060,4);
INSERT INTO "miner_store_rules" VALUES('fa6a1c5eaec9c1ec',3,8418656255086388896,1082533255377337520,12);
INSERT INTO "miner_store_rules" VALUES('fa6a337e90e19d7a',3,8418656255086388896,6435022325186658501,12);
INSERT INTO "miner_store_rules" VALUES('fa6a43ee76967e54',3,8418656255086388896,3136440111596872376,12);
INSERT INTO "miner_store_rules" VALUES('fa6a8afa7b25504a',3,8418656255086388896,6746525834427293438,12);
INSERT INTO "miner_store_rules" VALUES('fa6aac9586dc9f4c',3,8418656255086388896,6435022325186658501,9);
INSERT INTO "miner_store_rules" VALUES('fab63a9d8151e103',4,8461332129417200262,3481862216073051269,13);
INSERT INTO "miner_store_rules" VALUES('fc72155d93f4b0da',1,8711308291967378985,4846473849667691355,1);
INSERT INTO "miner_store_rules" VALUES('fc7239014358ad87',1,8711308291967378985,8023420361463042060,4);
INSERT INTO "miner_store_rules" VALUES('fc7261f54cba0330',1,8711308291967378985,8023420361463042060,1);
INSERT INTO "miner_store_rules" VALUES('fc72819a7a55aacd',1,8711308291967378985,8711308291967378985,4);
INSERT INTO "miner_store_rules" VALUES('fc729359638a7636',1,8711308291967378985,3897819438126532376,4);
INSERT INTO "miner_store_rules" VALUES('fc72abd6a712fbd0',1,8711308291967378985,4846473849667691355,4);
INSERT INTO "miner_store_rules" VALUES('fc72ce7ac9eaef07',1,8711308291967378985,1444021564537785121,1);
INSERT INTO "miner_store_rules" VALUES('fcff1fba192e4bd3',2,8790721069566960715,7091889791901901270,8);
INSERT INTO "miner_store_rules" VALUES('fcff33bec7c70f15',2,8790721069566960715,7354730386163894645,8);
INSERT INTO "miner_store_rules" VALUES('fcff3888f2cc560d',2,8790721069566960715,2886265122026842732,5);
INSERT INTO "miner_store_rules" VALUES('fcff72aac1c4b922',2,8790721069566960715,1631287257452670301,5);
INSERT INTO "miner_store_rules" VALUES('fcff8d452a360f5a',2,8790721069566960715,8790721069566960715,8);
INSERT INTO "miner_store_rules" VALUES('fcffd0d5265ff86e',2,8790721069566960715,2886265122026842732,8);
INSERT INTO "miner_store_rules" VALUES('fcffecbb56d04c87',2,8790721069566960715,7354730386163894645,5);
INSERT INTO "miner_store_rules" VALUES('ff4d0b79be4cc1c0',2,9122889247718497131,8790721069566960715,8);
INSERT INTO "miner_store_rules" VALUES('ff4db7188578fb45',2,9122889247718497131,2886265122026842732,8);
INSERT INTO "miner_store_rules" VALUES('ff4dc719cdb41ca0',2,9122889247718497131,7354730386163894645,8);
INSERT INTO "miner_store_rules" VALUES('ff675ae8f077431d',5,9137741098870977378,540871071034534946,17);
CREATE TABLE miner_store_rulesets (
	id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	dataset_id INTEGER NOT NULL, 
	latest_version_id INTEGER NOT NULL, 
	seen JSON NOT NULL, 
	watch BLOB, family_id INTEGER, segment TEXT, 
	PRIMARY KEY (id), 
	UNIQUE (name)
);
INSERT INTO "miner_store_rulesets" VALUES(1,'tracked packed',1,1,'{"latest": {"revision": 2, "cutoff": -9223372036854775808, "max_size": 100000}, "full_run": {"revision": 2, "cutoff": -9223372036854775808, "max_size": 100000}, "item_count": 4, "levels_digest": "", "matches_digest": "", "later": null, "checksum": null}',X'504B03042D000000000000002100528EAC5EFFFFFFFFFFFFFFFF0B0014006E756D626572732E6E70790100100098000000000000009800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000000000000000000000000000000004000000000504B03042D000000000000002100B59E963BFFFFFFFFFFFFFFFF0B001400616C6C6F7765642E6E70790100100084000000000000008400000000000000934E554D5059010076007B276465736372273A20277C6231272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A01010101504B03042D000000000000002100B59E963BFFFFFFFFFFFFFFFF0C00140072657175697265642E6E70790100100084000000000000008400000000000000934E554D5059010076007B276465736372273A20277C6231272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A01010101504B03042D000000000000002100092FEE07FFFFFFFFFFFFFFFF0E0014006974656D736574735F312E6E70790100100090000000000000009000000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C2031292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A03000000020000000100000000000000504B03042D000000000000002100056AC56CFFFFFFFFFFFFFFFF0C001400636F756E74735F312E6E707901001000A000000000000000A000000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0100000000000000030000000000000004000000000000000500000000000000504B03042D000000000000002100486152B8FFFFFFFFFFFFFFFF0E0014006974656D736574735F322E6E707901001000A000000000000000A000000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C2032292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0000000003000000010000000200000000000000020000000000000001000000504B03042D000000000000002100D0FE76D6FFFFFFFFFFFFFFFF0C001400636F756E74735F322E6E707901001000A000000000000000A000000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0100000000000000020000000000000003000000000000000300000000000000504B03042D0000000000000021006942564DFFFFFFFFFFFFFFFF0E0014006974656D736574735F332E6E7079010010008C000000000000008C00000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028312C2033292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000100000002000000504B03042D000000000000002100DD9D9BD0FFFFFFFFFFFFFFFF0C001400636F756E74735F332E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028312C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0200000000000000504B01022D032D000000000000002100528EAC5E98000000980000000B00000000000000000000008001000000006E756D626572732E6E7079504B01022D032D000000000000002100B59E963B84000000840000000B00000000000000000000008001D5000000616C6C6F7765642E6E7079504B01022D032D000000000000002100B59E963B84000000840000000C000000000000000000000080019601000072657175697265642E6E7079504B01022D032D000000000000002100092FEE0790000000900000000E00000000000000000000008001580200006974656D736574735F312E6E7079504B01022D032D000000000000002100056AC56CA0000000A00000000C0000000000000000000000800128030000636F756E74735F312E6E7079504B01022D032D000000000000002100486152B8A0000000A00000000E00000000000000000000008001060400006974656D736574735F322E6E7079504B01022D032D000000000000002100D0FE76D6A0000000A00000000C00000000000000000000008001E6040000636F756E74735F322E6E7079504B01022D032D0000000000000021006942564D8C0000008C0000000E00000000000000000000008001C40500006974656D736574735F332E6E7079504B01022D032D000000000000002100DD9D9BD088000000880000000C0000000000000000000000800190060000636F756E74735F332E6E7079504B050600000000090009000E020000560700000000',NULL,NULL);
INSERT INTO "miner_store_rulesets" VALUES(2,'tracked packed/store=east',1,2,'{"latest": {"revision": 3, "cutoff": -9223372036854775808, "max_size": 100000}, "full_run": {"revision": 3, "cutoff": -9223372036854775808, "max_size": 100000}, "item_count": 4, "levels_digest": "", "matches_digest": "", "later": null, "checksum": null}',X'504B03042D000000000000002100528EAC5EFFFFFFFFFFFFFFFF0B0014006E756D626572732E6E70790100100098000000000000009800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000000000000000000000000000000004000000000504B03042D000000000000002100B59E963BFFFFFFFFFFFFFFFF0B001400616C6C6F7765642E6E70790100100084000000000000008400000000000000934E554D5059010076007B276465736372273A20277C6231272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A01010101504B03042D000000000000002100B59E963BFFFFFFFFFFFFFFFF0C00140072657175697265642E6E70790100100084000000000000008400000000000000934E554D5059010076007B276465736372273A20277C6231272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A01010101504B03042D000000000000002100170D6BC2FFFFFFFFFFFFFFFF0E0014006974656D736574735F312E6E70790100100090000000000000009000000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C2031292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A01000000020000000300000000000000504B03042D0000000000000021009B72C809FFFFFFFFFFFFFFFF0C001400636F756E74735F312E6E707901001000A000000000000000A000000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0100000000000000010000000000000001000000000000000300000000000000504B03042D000000000000002100F9AFF5AEFFFFFFFFFFFFFFFF0E0014006974656D736574735F322E6E70790100100098000000000000009800000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C2032292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000100000000000000020000000000000003000000504B03042D0000000000000021003322B8E5FFFFFFFFFFFFFFFF0C001400636F756E74735F322E6E70790100100098000000000000009800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A010000000000000001000000000000000100000000000000504B01022D032D000000000000002100528EAC5E98000000980000000B00000000000000000000008001000000006E756D626572732E6E7079504B01022D032D000000000000002100B59E963B84000000840000000B00000000000000000000008001D5000000616C6C6F7765642E6E7079504B01022D032D000000000000002100B59E963B84000000840000000C000000000000000000000080019601000072657175697265642E6E7079504B01022D032D000000000000002100170D6BC290000000900000000E00000000000000000000008001580200006974656D736574735F312E6E7079504B01022D032D0000000000000021009B72C809A0000000A00000000C0000000000000000000000800128030000636F756E74735F312E6E7079504B01022D032D000000000000002100F9AFF5AE98000000980000000E00000000000000000000008001060400006974656D736574735F322E6E7079504B01022D032D0000000000000021003322B8E598000000980000000C00000000000000000000008001DE040000636F756E74735F322E6E7079504B0506000000000700070098010000B40500000000',1,'store=east');
INSERT INTO "miner_store_rulesets" VALUES(3,'tracked packed/store=west',1,3,'{"latest": {"revision": 3, "cutoff": -9223372036854775808, "max_size": 100000}, "full_run": {"revision": 3, "cutoff": -9223372036854775808, "max_size": 100000}, "item_count": 4, "levels_digest": "", "matches_digest": "", "later": null, "checksum": null}',X'504B03042D000000000000002100528EAC5EFFFFFFFFFFFFFFFF0B0014006E756D626572732E6E70790100100098000000000000009800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000000000000000000000000000000004000000000504B03042D000000000000002100B59E963BFFFFFFFFFFFFFFFF0B001400616C6C6F7765642E6E70790100100084000000000000008400000000000000934E554D5059010076007B276465736372273A20277C6231272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A01010101504B03042D000000000000002100B59E963BFFFFFFFFFFFFFFFF0C00140072657175697265642E6E70790100100084000000000000008400000000000000934E554D5059010076007B276465736372273A20277C6231272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A01010101504B03042D000000000000002100F6C8501DFFFFFFFFFFFFFFFF0E0014006974656D736574735F312E6E7079010010008C000000000000008C00000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C2031292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000100000002000000504B03042D0000000000000021000A38E11AFFFFFFFFFFFFFFFF0C001400636F756E74735F312E6E70790100100098000000000000009800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A020000000000000002000000000000000200000000000000504B03042D00000000000000210002C8E3DAFFFFFFFFFFFFFFFF0E0014006974656D736574735F322E6E70790100100098000000000000009800000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C2032292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000100000000000000020000000100000002000000504B03042D0000000000000021000A38E11AFFFFFFFFFFFFFFFF0C001400636F756E74735F322E6E70790100100098000000000000009800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A020000000000000002000000000000000200000000000000504B03042D0000000000000021006942564DFFFFFFFFFFFFFFFF0E0014006974656D736574735F332E6E7079010010008C000000000000008C00000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028312C2033292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000100000002000000504B03042D000000000000002100DD9D9BD0FFFFFFFFFFFFFFFF0C001400636F756E74735F332E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028312C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0200000000000000504B01022D032D000000000000002100528EAC5E98000000980000000B00000000000000000000008001000000006E756D626572732E6E7079504B01022D032D000000000000002100B59E963B84000000840000000B00000000000000000000008001D5000000616C6C6F7765642E6E7079504B01022D032D000000000000002100B59E963B84000000840000000C000000000000000000000080019601000072657175697265642E6E7079504B01022D032D000000000000002100F6C8501D8C0000008C0000000E00000000000000000000008001580200006974656D736574735F312E6E7079504B01022D032D0000000000000021000A38E11A98000000980000000C0000000000000000000000800124030000636F756E74735F312E6E7079504B01022D032D00000000000000210002C8E3DA98000000980000000E00000000000000000000008001FA0300006974656D736574735F322E6E7079504B01022D032D0000000000000021000A38E11A98000000980000000C00000000000000000000008001D2040000636F756E74735F322E6E7079504B01022D032D0000000000000021006942564D8C0000008C0000000E00000000000000000000008001A80500006974656D736574735F332E6E7079504B01022D032D000000000000002100DD9D9BD088000000880000000C0000000000000000000000800174060000636F756E74735F332E6E7079504B050600000000090009000E0200003A0700000000',1,'store=west');
INSERT INTO "miner_store_rulesets" VALUES(4,'tracked packed later',1,4,'{"latest": {"revision": 3, "cutoff": -9223372036854775808, "max_size": 100000}, "full_run": {"revision": 3, "cutoff": -9223372036854775808, "max_size": 100000}, "item_count": 4, "levels_digest": "", "matches_digest": "", "later": "any", "checksum": null}',X'504B03042D000000000000002100528EAC5EFFFFFFFFFFFFFFFF0B0014006E756D626572732E6E70790100100098000000000000009800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000000000000000000000000000000004000000000504B03042D000000000000002100690BBC75FFFFFFFFFFFFFFFF0B001400616C6C6F7765642E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20277C6231272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028382C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0101010101010101504B03042D000000000000002100768EEDD3FFFFFFFFFFFFFFFF0C00140072657175697265642E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20277C6231272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028382C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0001000100010001504B03042D000000000000002100BDB76F43FFFFFFFFFFFFFFFF0E0014006974656D736574735F312E6E707901001000A000000000000000A000000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028382C2031292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0300000007000000010000000500000006000000000000000200000004000000504B03042D000000000000002100B5DC8F16FFFFFFFFFFFFFFFF0C001400636F756E74735F312E6E707901001000C000000000000000C000000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028382C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A01000000000000000100000000000000020000000000000002000000000000000100000000000000020000000000000002000000000000000200000000000000504B03042D0000000000000021008D3AA024FFFFFFFFFFFFFFFF0E0014006974656D736574735F322E6E707901001000F800000000000000F800000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A202831352C2032292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000300000002000000030000000300000004000000000000000700000002000000070000000400000007000000000000000100000001000000020000000100000004000000000000000500000002000000050000000400000005000000020000000400000000000000040000000000000002000000504B03042D000000000000002100EB7CEAE4FFFFFFFFFFFFFFFF0C001400636F756E74735F322E6E707901001000F800000000000000F800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A202831352C292C207D20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A010000000000000001000000000000000100000000000000010000000000000001000000000000000100000000000000020000000000000002000000000000000200000000000000020000000000000002000000000000000100000000000000010000000000000002000000000000000200000000000000504B03042D000000000000002100015F1FA6FFFFFFFFFFFFFFFF0E0014006974656D736574735F332E6E70790100100010010000000000001001000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A202831322C2033292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000200000003000000000000000300000004000000020000000300000004000000000000000200000007000000000000000400000007000000000000000100000002000000000000000100000004000000010000000200000004000000000000000200000005000000000000000400000005000000020000000400000005000000000000000200000004000000504B03042D0000000000000021008B4776D3FFFFFFFFFFFFFFFF0C001400636F756E74735F332E6E707901001000E000000000000000E000000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A202831322C292C207D20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A010000000000000001000000000000000100000000000000010000000000000001000000000000000200000000000000020000000000000001000000000000000200000000000000010000000000000001000000000000000100000000000000504B03042D000000000000002100BB13B00EFFFFFFFFFFFFFFFF0E0014006974656D736574735F342E6E707901001000B000000000000000B000000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C2034292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000200000003000000040000000000000001000000020000000400000000000000020000000400000005000000504B03042D0000000000000021003322B8E5FFFFFFFFFFFFFFFF0C001400636F756E74735F342E6E70790100100098000000000000009800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A010000000000000001000000000000000100000000000000504B01022D032D000000000000002100528EAC5E98000000980000000B00000000000000000000008001000000006E756D626572732E6E7079504B01022D032D000000000000002100690BBC7588000000880000000B00000000000000000000008001D5000000616C6C6F7765642E6E7079504B01022D032D000000000000002100768EEDD388000000880000000C000000000000000000000080019A01000072657175697265642E6E7079504B01022D032D000000000000002100BDB76F43A0000000A00000000E00000000000000000000008001600200006974656D736574735F312E6E7079504B01022D032D000000000000002100B5DC8F16C0000000C00000000C0000000000000000000000800140030000636F756E74735F312E6E7079504B01022D032D0000000000000021008D3AA024F8000000F80000000E000000000000000000000080013E0400006974656D736574735F322E6E7079504B01022D032D000000000000002100EB7CEAE4F8000000F80000000C0000000000000000000000800176050000636F756E74735F322E6E7079504B01022D032D000000000000002100015F1FA610010000100100000E00000000000000000000008001AC0600006974656D736574735F332E6E7079504B01022D032D0000000000000021008B4776D3E0000000E00000000C00000000000000000000008001FC070000636F756E74735F332E6E7079504B01022D032D000000000000002100BB13B00EB0000000B00000000E000000000000000000000080011A0900006974656D736574735F342E6E7079504B01022D032D0000000000000021003322B8E598000000980000000C000000000000000000000080010A0A0000636F756E74735F342E6E7079504B0506000000000B000B0084020000E00A00000000',NULL,NULL);
INSERT INTO "miner_store_rulesets" VALUES(5,'ingested packed',2,5,'{"latest": {"revision": 2, "cutoff": -9223372036854775808, "max_size": 100000}, "full_run": {"revision": 2, "cutoff": -9223372036854775808, "max_size": 100000}, "item_count": 4, "levels_digest": "", "matches_digest": "", "later": null, "checksum": null}',X'504B03042D000000000000002100528EAC5EFFFFFFFFFFFFFFFF0B0014006E756D626572732E6E70790100100098000000000000009800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000000000000000000000000000000004000000000504B03042D000000000000002100B59E963BFFFFFFFFFFFFFFFF0B001400616C6C6F7765642E6E70790100100084000000000000008400000000000000934E554D5059010076007B276465736372273A20277C6231272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A01010101504B03042D000000000000002100B59E963BFFFFFFFFFFFFFFFF0C00140072657175697265642E6E70790100100084000000000000008400000000000000934E554D5059010076007B276465736372273A20277C6231272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A01010101504B03042D000000000000002100092FEE07FFFFFFFFFFFFFFFF0E0014006974656D736574735F312E6E70790100100090000000000000009000000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C2031292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A03000000020000000100000000000000504B03042D000000000000002100056AC56CFFFFFFFFFFFFFFFF0C001400636F756E74735F312E6E707901001000A000000000000000A000000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0100000000000000030000000000000004000000000000000500000000000000504B03042D000000000000002100486152B8FFFFFFFFFFFFFFFF0E0014006974656D736574735F322E6E707901001000A000000000000000A000000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C2032292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0000000003000000010000000200000000000000020000000000000001000000504B03042D000000000000002100D0FE76D6FFFFFFFFFFFFFFFF0C001400636F756E74735F322E6E707901001000A000000000000000A000000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0100000000000000020000000000000003000000000000000300000000000000504B03042D0000000000000021006942564DFFFFFFFFFFFFFFFF0E0014006974656D736574735F332E6E7079010010008C000000000000008C00000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028312C2033292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000100000002000000504B03042D000000000000002100DD9D9BD0FFFFFFFFFFFFFFFF0C001400636F756E74735F332E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028312C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0200000000000000504B01022D032D000000000000002100528EAC5E98000000980000000B00000000000000000000008001000000006E756D626572732E6E7079504B01022D032D000000000000002100B59E963B84000000840000000B00000000000000000000008001D5000000616C6C6F7765642E6E7079504B01022D032D000000000000002100B59E963B84000000840000000C000000000000000000000080019601000072657175697265642E6E7079504B01022D032D000000000000002100092FEE0790000000900000000E00000000000000000000008001580200006974656D736574735F312E6E7079504B01022D032D000000000000002100056AC56CA0000000A00000000C0000000000000000000000800128030000636F756E74735F312E6E7079504B01022D032D000000000000002100486152B8A0000000A00000000E00000000000000000000008001060400006974656D736574735F322E6E7079504B01022D032D000000000000002100D0FE76D6A0000000A00000000C00000000000000000000008001E6040000636F756E74735F322E6E7079504B01022D032D0000000000000021006942564D8C0000008C0000000E00000000000000000000008001C40500006974656D736574735F332E6E7079504B01022D032D000000000000002100DD9D9BD088000000880000000C0000000000000000000000800190060000636F756E74735F332E6E7079504B050600000000090009000E020000560700000000',NULL,NULL);
INSERT INTO "miner_store_rulesets" VALUES(6,'ingested packed/store=east',2,6,'{"latest": {"revision": 2, "cutoff": -9223372036854775808, "max_size": 100000}, "full_run": {"revision": 2, "cutoff": -9223372036854775808, "max_size": 100000}, "item_count": 4, "levels_digest": "", "matches_digest": "", "later": null, "checksum": null}',X'504B03042D000000000000002100528EAC5EFFFFFFFFFFFFFFFF0B0014006E756D626572732E6E70790100100098000000000000009800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000000000000000000000000000000004000000000504B03042D000000000000002100B59E963BFFFFFFFFFFFFFFFF0B001400616C6C6F7765642E6E70790100100084000000000000008400000000000000934E554D5059010076007B276465736372273A20277C6231272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A01010101504B03042D000000000000002100B59E963BFFFFFFFFFFFFFFFF0C00140072657175697265642E6E70790100100084000000000000008400000000000000934E554D5059010076007B276465736372273A20277C6231272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A01010101504B03042D000000000000002100170D6BC2FFFFFFFFFFFFFFFF0E0014006974656D736574735F312E6E70790100100090000000000000009000000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C2031292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A01000000020000000300000000000000504B03042D0000000000000021009B72C809FFFFFFFFFFFFFFFF0C001400636F756E74735F312E6E707901001000A000000000000000A000000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0100000000000000010000000000000001000000000000000300000000000000504B03042D000000000000002100F9AFF5AEFFFFFFFFFFFFFFFF0E0014006974656D736574735F322E6E70790100100098000000000000009800000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C2032292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000100000000000000020000000000000003000000504B03042D0000000000000021003322B8E5FFFFFFFFFFFFFFFF0C001400636F756E74735F322E6E70790100100098000000000000009800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A010000000000000001000000000000000100000000000000504B01022D032D000000000000002100528EAC5E98000000980000000B00000000000000000000008001000000006E756D626572732E6E7079504B01022D032D000000000000002100B59E963B84000000840000000B00000000000000000000008001D5000000616C6C6F7765642E6E7079504B01022D032D000000000000002100B59E963B84000000840000000C000000000000000000000080019601000072657175697265642E6E7079504B01022D032D000000000000002100170D6BC290000000900000000E00000000000000000000008001580200006974656D736574735F312E6E7079504B01022D032D0000000000000021009B72C809A0000000A00000000C0000000000000000000000800128030000636F756E74735F312E6E7079504B01022D032D000000000000002100F9AFF5AE98000000980000000E00000000000000000000008001060400006974656D736574735F322E6E7079504B01022D032D0000000000000021003322B8E598000000980000000C00000000000000000000008001DE040000636F756E74735F322E6E7079504B0506000000000700070098010000B40500000000',2,'store=east');
INSERT INTO "miner_store_rulesets" VALUES(7,'ingested packed/store=west',2,7,'{"latest": {"revision": 2, "cutoff": -9223372036854775808, "max_size": 100000}, "full_run": {"revision": 2, "cutoff": -9223372036854775808, "max_size": 100000}, "item_count": 4, "levels_digest": "", "matches_digest": "", "later": null, "checksum": null}',X'504B03042D000000000000002100528EAC5EFFFFFFFFFFFFFFFF0B0014006E756D626572732E6E70790100100098000000000000009800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000000000000000000000000000000004000000000504B03042D000000000000002100B59E963BFFFFFFFFFFFFFFFF0B001400616C6C6F7765642E6E70790100100084000000000000008400000000000000934E554D5059010076007B276465736372273A20277C6231272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A01010101504B03042D000000000000002100B59E963BFFFFFFFFFFFFFFFF0C00140072657175697265642E6E70790100100084000000000000008400000000000000934E554D5059010076007B276465736372273A20277C6231272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A01010101504B03042D000000000000002100F6C8501DFFFFFFFFFFFFFFFF0E0014006974656D736574735F312E6E7079010010008C000000000000008C00000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C2031292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000100000002000000504B03042D0000000000000021000A38E11AFFFFFFFFFFFFFFFF0C001400636F756E74735F312E6E70790100100098000000000000009800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A020000000000000002000000000000000200000000000000504B03042D00000000000000210002C8E3DAFFFFFFFFFFFFFFFF0E0014006974656D736574735F322E6E70790100100098000000000000009800000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C2032292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000100000000000000020000000100000002000000504B03042D0000000000000021000A38E11AFFFFFFFFFFFFFFFF0C001400636F756E74735F322E6E70790100100098000000000000009800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A020000000000000002000000000000000200000000000000504B03042D0000000000000021006942564DFFFFFFFFFFFFFFFF0E0014006974656D736574735F332E6E7079010010008C000000000000008C00000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028312C2033292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000100000002000000504B03042D000000000000002100DD9D9BD0FFFFFFFFFFFFFFFF0C001400636F756E74735F332E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028312C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0200000000000000504B01022D032D000000000000002100528EAC5E98000000980000000B00000000000000000000008001000000006E756D626572732E6E7079504B01022D032D000000000000002100B59E963B84000000840000000B00000000000000000000008001D5000000616C6C6F7765642E6E7079504B01022D032D000000000000002100B59E963B84000000840000000C000000000000000000000080019601000072657175697265642E6E7079504B01022D032D000000000000002100F6C8501D8C0000008C0000000E00000000000000000000008001580200006974656D736574735F312E6E7079504B01022D032D0000000000000021000A38E11A98000000980000000C0000000000000000000000800124030000636F756E74735F312E6E7079504B01022D032D00000000000000210002C8E3DA98000000980000000E00000000000000000000008001FA0300006974656D736574735F322E6E7079504B01022D032D0000000000000021000A38E11A98000000980000000C00000000000000000000008001D2040000636F756E74735F322E6E7079504B01022D032D0000000000000021006942564D8C0000008C0000000E00000000000000000000008001A80500006974656D736574735F332E6E7079504B01022D032D000000000000002100DD9D9BD088000000880000000C0000000000000000000000800174060000636F756E74735F332E6E7079504B050600000000090009000E0200003A0700000000',2,'store=west');
INSERT INTO "miner_store_rulesets" VALUES(8,'ingested packed later',2,8,'{"latest": {"revision": 2, "cutoff": -9223372036854775808, "max_size": 100000}, "full_run": {"revision": 2, "cutoff": -9223372036854775808, "max_size": 100000}, "item_count": 4, "levels_digest": "", "matches_digest": "", "later": "any", "checksum": null}',X'504B03042D000000000000002100528EAC5EFFFFFFFFFFFFFFFF0B0014006E756D626572732E6E70790100100098000000000000009800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000000000000000000000000000000004000000000504B03042D000000000000002100690BBC75FFFFFFFFFFFFFFFF0B001400616C6C6F7765642E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20277C6231272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028382C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0101010101010101504B03042D000000000000002100768EEDD3FFFFFFFFFFFFFFFF0C00140072657175697265642E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20277C6231272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028382C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0001000100010001504B03042D000000000000002100BDB76F43FFFFFFFFFFFFFFFF0E0014006974656D736574735F312E6E707901001000A000000000000000A000000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028382C2031292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0300000007000000010000000500000006000000000000000200000004000000504B03042D000000000000002100B5DC8F16FFFFFFFFFFFFFFFF0C001400636F756E74735F312E6E707901001000C000000000000000C000000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028382C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A01000000000000000100000000000000020000000000000002000000000000000100000000000000020000000000000002000000000000000200000000000000504B03042D0000000000000021008D3AA024FFFFFFFFFFFFFFFF0E0014006974656D736574735F322E6E707901001000F800000000000000F800000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A202831352C2032292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000300000002000000030000000300000004000000000000000700000002000000070000000400000007000000000000000100000001000000020000000100000004000000000000000500000002000000050000000400000005000000020000000400000000000000040000000000000002000000504B03042D000000000000002100EB7CEAE4FFFFFFFFFFFFFFFF0C001400636F756E74735F322E6E707901001000F800000000000000F800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A202831352C292C207D20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A010000000000000001000000000000000100000000000000010000000000000001000000000000000100000000000000020000000000000002000000000000000200000000000000020000000000000002000000000000000100000000000000010000000000000002000000000000000200000000000000504B03042D000000000000002100015F1FA6FFFFFFFFFFFFFFFF0E0014006974656D736574735F332E6E70790100100010010000000000001001000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A202831322C2033292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000200000003000000000000000300000004000000020000000300000004000000000000000200000007000000000000000400000007000000000000000100000002000000000000000100000004000000010000000200000004000000000000000200000005000000000000000400000005000000020000000400000005000000000000000200000004000000504B03042D0000000000000021008B4776D3FFFFFFFFFFFFFFFF0C001400636F756E74735F332E6E707901001000E000000000000000E000000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A202831322C292C207D20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A010000000000000001000000000000000100000000000000010000000000000001000000000000000200000000000000020000000000000001000000000000000200000000000000010000000000000001000000000000000100000000000000504B03042D000000000000002100BB13B00EFFFFFFFFFFFFFFFF0E0014006974656D736574735F342E6E707901001000B000000000000000B000000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C2034292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000200000003000000040000000000000001000000020000000400000000000000020000000400000005000000504B03042D0000000000000021003322B8E5FFFFFFFFFFFFFFFF0C001400636F756E74735F342E6E70790100100098000000000000009800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A010000000000000001000000000000000100000000000000504B01022D032D000000000000002100528EAC5E98000000980000000B00000000000000000000008001000000006E756D626572732E6E7079504B01022D032D000000000000002100690BBC7588000000880000000B00000000000000000000008001D5000000616C6C6F7765642E6E7079504B01022D032D000000000000002100768EEDD388000000880000000C000000000000000000000080019A01000072657175697265642E6E7079504B01022D032D000000000000002100BDB76F43A0000000A00000000E00000000000000000000008001600200006974656D736574735F312E6E7079504B01022D032D000000000000002100B5DC8F16C0000000C00000000C0000000000000000000000800140030000636F756E74735F312E6E7079504B01022D032D0000000000000021008D3AA024F8000000F80000000E000000000000000000000080013E0400006974656D736574735F322E6E7079504B01022D032D000000000000002100EB7CEAE4F8000000F80000000C0000000000000000000000800176050000636F756E74735F322E6E7079504B01022D032D000000000000002100015F1FA610010000100100000E00000000000000000000008001AC0600006974656D736574735F332E6E7079504B01022D032D0000000000000021008B4776D3E0000000E00000000C00000000000000000000008001FC070000636F756E74735F332E6E7079504B01022D032D000000000000002100BB13B00EB0000000B00000000E000000000000000000000080011A0900006974656D736574735F342E6E7079504B01022D032D0000000000000021003322B8E598000000980000000C000000000000000000000080010A0A0000636F756E74735F342E6E7079504B0506000000000B000B0084020000E00A00000000',NULL,NULL);
INSERT INTO "miner_store_rulesets" VALUES(9,'tracked in place',3,9,'{"latest": {"revision": 2, "cutoff": -9223372036854775808, "max_size": 100000}, "full_run": {"revision": 2, "cutoff": -9223372036854775808, "max_size": 100000}, "item_count": 4, "levels_digest": "", "matches_digest": "", "later": null, "checksum": null}',X'504B03042D000000000000002100528EAC5EFFFFFFFFFFFFFFFF0B0014006E756D626572732E6E70790100100098000000000000009800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000000000000000000000000000000004000000000504B03042D000000000000002100B59E963BFFFFFFFFFFFFFFFF0B001400616C6C6F7765642E6E70790100100084000000000000008400000000000000934E554D5059010076007B276465736372273A20277C6231272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A01010101504B03042D000000000000002100B59E963BFFFFFFFFFFFFFFFF0C00140072657175697265642E6E70790100100084000000000000008400000000000000934E554D5059010076007B276465736372273A20277C6231272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A01010101504B03042D000000000000002100092FEE07FFFFFFFFFFFFFFFF0E0014006974656D736574735F312E6E70790100100090000000000000009000000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C2031292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A03000000020000000100000000000000504B03042D000000000000002100056AC56CFFFFFFFFFFFFFFFF0C001400636F756E74735F312E6E707901001000A000000000000000A000000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0100000000000000030000000000000004000000000000000500000000000000504B03042D000000000000002100486152B8FFFFFFFFFFFFFFFF0E0014006974656D736574735F322E6E707901001000A000000000000000A000000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C2032292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0000000003000000010000000200000000000000020000000000000001000000504B03042D000000000000002100D0FE76D6FFFFFFFFFFFFFFFF0C001400636F756E74735F322E6E707901001000A000000000000000A000000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0100000000000000020000000000000003000000000000000300000000000000504B03042D0000000000000021006942564DFFFFFFFFFFFFFFFF0E0014006974656D736574735F332E6E7079010010008C000000000000008C00000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028312C2033292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000100000002000000504B03042D000000000000002100DD9D9BD0FFFFFFFFFFFFFFFF0C001400636F756E74735F332E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028312C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0200000000000000504B01022D032D000000000000002100528EAC5E98000000980000000B00000000000000000000008001000000006E756D626572732E6E7079504B01022D032D000000000000002100B59E963B84000000840000000B00000000000000000000008001D5000000616C6C6F7765642E6E7079504B01022D032D000000000000002100B59E963B84000000840000000C000000000000000000000080019601000072657175697265642E6E7079504B01022D032D000000000000002100092FEE0790000000900000000E00000000000000000000008001580200006974656D736574735F312E6E7079504B01022D032D000000000000002100056AC56CA0000000A00000000C0000000000000000000000800128030000636F756E74735F312E6E7079504B01022D032D000000000000002100486152B8A0000000A00000000E00000000000000000000008001060400006974656D736574735F322E6E7079504B01022D032D000000000000002100D0FE76D6A0000000A00000000C00000000000000000000008001E6040000636F756E74735F322E6E7079504B01022D032D0000000000000021006942564D8C0000008C0000000E00000000000000000000008001C40500006974656D736574735F332E6E7079504B01022D032D000000000000002100DD9D9BD088000000880000000C0000000000000000000000800190060000636F756E74735F332E6E7079504B050600000000090009000E020000560700000000',NULL,NULL);
INSERT INTO "miner_store_rulesets" VALUES(10,'tracked in place/store=east',3,10,'{"latest": {"revision": 3, "cutoff": -9223372036854775808, "max_size": 100000}, "full_run": {"revision": 3, "cutoff": -9223372036854775808, "max_size": 100000}, "item_count": 4, "levels_digest": "", "matches_digest": "", "later": null, "checksum": null}',X'504B03042D000000000000002100528EAC5EFFFFFFFFFFFFFFFF0B0014006E756D626572732E6E70790100100098000000000000009800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000000000000000000000000000000004000000000504B03042D000000000000002100B59E963BFFFFFFFFFFFFFFFF0B001400616C6C6F7765642E6E70790100100084000000000000008400000000000000934E554D5059010076007B276465736372273A20277C6231272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A01010101504B03042D000000000000002100B59E963BFFFFFFFFFFFFFFFF0C00140072657175697265642E6E70790100100084000000000000008400000000000000934E554D5059010076007B276465736372273A20277C6231272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A01010101504B03042D000000000000002100170D6BC2FFFFFFFFFFFFFFFF0E0014006974656D736574735F312E6E70790100100090000000000000009000000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C2031292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A01000000020000000300000000000000504B03042D0000000000000021009B72C809FFFFFFFFFFFFFFFF0C001400636F756E74735F312E6E707901001000A000000000000000A000000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0100000000000000010000000000000001000000000000000300000000000000504B03042D000000000000002100F9AFF5AEFFFFFFFFFFFFFFFF0E0014006974656D736574735F322E6E70790100100098000000000000009800000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C2032292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000100000000000000020000000000000003000000504B03042D0000000000000021003322B8E5FFFFFFFFFFFFFFFF0C001400636F756E74735F322E6E70790100100098000000000000009800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A010000000000000001000000000000000100000000000000504B01022D032D000000000000002100528EAC5E98000000980000000B00000000000000000000008001000000006E756D626572732E6E7079504B01022D032D000000000000002100B59E963B84000000840000000B00000000000000000000008001D5000000616C6C6F7765642E6E7079504B01022D032D000000000000002100B59E963B84000000840000000C000000000000000000000080019601000072657175697265642E6E7079504B01022D032D000000000000002100170D6BC290000000900000000E00000000000000000000008001580200006974656D736574735F312E6E7079504B01022D032D0000000000000021009B72C809A0000000A00000000C0000000000000000000000800128030000636F756E74735F312E6E7079504B01022D032D000000000000002100F9AFF5AE98000000980000000E00000000000000000000008001060400006974656D736574735F322E6E7079504B01022D032D0000000000000021003322B8E598000000980000000C00000000000000000000008001DE040000636F756E74735F322E6E7079504B0506000000000700070098010000B40500000000',3,'store=east');
INSERT INTO "miner_store_rulesets" VALUES(11,'tracked in place/store=west',3,11,'{"latest": {"revision": 3, "cutoff": -9223372036854775808, "max_size": 100000}, "full_run": {"revision": 3, "cutoff": -9223372036854775808, "max_size": 100000}, "item_count": 4, "levels_digest": "", "matches_digest": "", "later": null, "checksum": null}',X'504B03042D000000000000002100528EAC5EFFFFFFFFFFFFFFFF0B0014006E756D626572732E6E70790100100098000000000000009800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000000000000000000000000000000004000000000504B03042D000000000000002100B59E963BFFFFFFFFFFFFFFFF0B001400616C6C6F7765642E6E70790100100084000000000000008400000000000000934E554D5059010076007B276465736372273A20277C6231272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A01010101504B03042D000000000000002100B59E963BFFFFFFFFFFFFFFFF0C00140072657175697265642E6E70790100100084000000000000008400000000000000934E554D5059010076007B276465736372273A20277C6231272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A01010101504B03042D000000000000002100F6C8501DFFFFFFFFFFFFFFFF0E0014006974656D736574735F312E6E7079010010008C000000000000008C00000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C2031292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000100000002000000504B03042D0000000000000021000A38E11AFFFFFFFFFFFFFFFF0C001400636F756E74735F312E6E70790100100098000000000000009800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A020000000000000002000000000000000200000000000000504B03042D00000000000000210002C8E3DAFFFFFFFFFFFFFFFF0E0014006974656D736574735F322E6E70790100100098000000000000009800000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C2032292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000100000000000000020000000100000002000000504B03042D0000000000000021000A38E11AFFFFFFFFFFFFFFFF0C001400636F756E74735F322E6E70790100100098000000000000009800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A020000000000000002000000000000000200000000000000504B03042D0000000000000021006942564DFFFFFFFFFFFFFFFF0E0014006974656D736574735F332E6E7079010010008C000000000000008C00000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028312C2033292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000100000002000000504B03042D000000000000002100DD9D9BD0FFFFFFFFFFFFFFFF0C001400636F756E74735F332E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028312C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0200000000000000504B01022D032D000000000000002100528EAC5E98000000980000000B00000000000000000000008001000000006E756D626572732E6E7079504B01022D032D000000000000002100B59E963B84000000840000000B00000000000000000000008001D5000000616C6C6F7765642E6E7079504B01022D032D000000000000002100B59E963B84000000840000000C000000000000000000000080019601000072657175697265642E6E7079504B01022D032D000000000000002100F6C8501D8C0000008C0000000E00000000000000000000008001580200006974656D736574735F312E6E7079504B01022D032D0000000000000021000A38E11A98000000980000000C0000000000000000000000800124030000636F756E74735F312E6E7079504B01022D032D00000000000000210002C8E3DA98000000980000000E00000000000000000000008001FA0300006974656D736574735F322E6E7079504B01022D032D0000000000000021000A38E11A98000000980000000C00000000000000000000008001D2040000636F756E74735F322E6E7079504B01022D032D0000000000000021006942564D8C0000008C0000000E00000000000000000000008001A80500006974656D736574735F332E6E7079504B01022D032D000000000000002100DD9D9BD088000000880000000C0000000000000000000000800174060000636F756E74735F332E6E7079504B050600000000090009000E0200003A0700000000',3,'store=west');
INSERT INTO "miner_store_rulesets" VALUES(12,'tracked in place later',3,12,'{"latest": {"revision": 3, "cutoff": -9223372036854775808, "max_size": 100000}, "full_run": {"revision": 3, "cutoff": -9223372036854775808, "max_size": 100000}, "item_count": 4, "levels_digest": "", "matches_digest": "", "later": "any", "checksum": null}',X'504B03042D000000000000002100528EAC5EFFFFFFFFFFFFFFFF0B0014006E756D626572732E6E70790100100098000000000000009800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000000000000000000000000000000004000000000504B03042D000000000000002100690BBC75FFFFFFFFFFFFFFFF0B001400616C6C6F7765642E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20277C6231272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028382C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0101010101010101504B03042D000000000000002100768EEDD3FFFFFFFFFFFFFFFF0C00140072657175697265642E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20277C6231272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028382C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0001000100010001504B03042D000000000000002100BDB76F43FFFFFFFFFFFFFFFF0E0014006974656D736574735F312E6E707901001000A000000000000000A000000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028382C2031292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0300000007000000010000000500000006000000000000000200000004000000504B03042D000000000000002100B5DC8F16FFFFFFFFFFFFFFFF0C001400636F756E74735F312E6E707901001000C000000000000000C000000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028382C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A01000000000000000100000000000000020000000000000002000000000000000100000000000000020000000000000002000000000000000200000000000000504B03042D0000000000000021008D3AA024FFFFFFFFFFFFFFFF0E0014006974656D736574735F322E6E707901001000F800000000000000F800000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A202831352C2032292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000300000002000000030000000300000004000000000000000700000002000000070000000400000007000000000000000100000001000000020000000100000004000000000000000500000002000000050000000400000005000000020000000400000000000000040000000000000002000000504B03042D000000000000002100EB7CEAE4FFFFFFFFFFFFFFFF0C001400636F756E74735F322E6E707901001000F800000000000000F800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A202831352C292C207D20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A010000000000000001000000000000000100000000000000010000000000000001000000000000000100000000000000020000000000000002000000000000000200000000000000020000000000000002000000000000000100000000000000010000000000000002000000000000000200000000000000504B03042D000000000000002100015F1FA6FFFFFFFFFFFFFFFF0E0014006974656D736574735F332E6E70790100100010010000000000001001000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A202831322C2033292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000200000003000000000000000300000004000000020000000300000004000000000000000200000007000000000000000400000007000000000000000100000002000000000000000100000004000000010000000200000004000000000000000200000005000000000000000400000005000000020000000400000005000000000000000200000004000000504B03042D0000000000000021008B4776D3FFFFFFFFFFFFFFFF0C001400636F756E74735F332E6E707901001000E000000000000000E000000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A202831322C292C207D20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A010000000000000001000000000000000100000000000000010000000000000001000000000000000200000000000000020000000000000001000000000000000200000000000000010000000000000001000000000000000100000000000000504B03042D000000000000002100BB13B00EFFFFFFFFFFFFFFFF0E0014006974656D736574735F342E6E707901001000B000000000000000B000000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C2034292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000200000003000000040000000000000001000000020000000400000000000000020000000400000005000000504B03042D0000000000000021003322B8E5FFFFFFFFFFFFFFFF0C001400636F756E74735F342E6E70790100100098000000000000009800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A010000000000000001000000000000000100000000000000504B01022D032D000000000000002100528EAC5E98000000980000000B00000000000000000000008001000000006E756D626572732E6E7079504B01022D032D000000000000002100690BBC7588000000880000000B00000000000000000000008001D5000000616C6C6F7765642E6E7079504B01022D032D000000000000002100768EEDD388000000880000000C000000000000000000000080019A01000072657175697265642E6E7079504B01022D032D000000000000002100BDB76F43A0000000A00000000E00000000000000000000008001600200006974656D736574735F312E6E7079504B01022D032D000000000000002100B5DC8F16C0000000C00000000C0000000000000000000000800140030000636F756E74735F312E6E7079504B01022D032D0000000000000021008D3AA024F8000000F80000000E000000000000000000000080013E0400006974656D736574735F322E6E7079504B01022D032D000000000000002100EB7CEAE4F8000000F80000000C0000000000000000000000800176050000636F756E74735F322E6E7079504B01022D032D000000000000002100015F1FA610010000100100000E00000000000000000000008001AC0600006974656D736574735F332E6E7079504B01022D032D0000000000000021008B4776D3E0000000E00000000C00000000000000000000008001FC070000636F756E74735F332E6E7079504B01022D032D000000000000002100BB13B00EB0000000B00000000E000000000000000000000080011A0900006974656D736574735F342E6E7079504B01022D032D0000000000000021003322B8E598000000980000000C000000000000000000000080010A0A0000636F756E74735F342E6E7079504B0506000000000B000B0084020000E00A00000000',NULL,NULL);
INSERT INTO "miner_store_rulesets" VALUES(13,'ingested in place',4,13,'{"latest": {"revision": 2, "cutoff": -9223372036854775808, "max_size": 100000}, "full_run": {"revision": 2, "cutoff": -9223372036854775808, "max_size": 100000}, "item_count": 4, "levels_digest": "", "matches_digest": "", "later": null, "checksum": null}',X'504B03042D000000000000002100528EAC5EFFFFFFFFFFFFFFFF0B0014006E756D626572732E6E70790100100098000000000000009800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000000000000000000000000000000004000000000504B03042D000000000000002100B59E963BFFFFFFFFFFFFFFFF0B001400616C6C6F7765642E6E70790100100084000000000000008400000000000000934E554D5059010076007B276465736372273A20277C6231272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A01010101504B03042D000000000000002100B59E963BFFFFFFFFFFFFFFFF0C00140072657175697265642E6E70790100100084000000000000008400000000000000934E554D5059010076007B276465736372273A20277C6231272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A01010101504B03042D000000000000002100092FEE07FFFFFFFFFFFFFFFF0E0014006974656D736574735F312E6E70790100100090000000000000009000000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C2031292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A03000000020000000100000000000000504B03042D000000000000002100056AC56CFFFFFFFFFFFFFFFF0C001400636F756E74735F312E6E707901001000A000000000000000A000000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0100000000000000030000000000000004000000000000000500000000000000504B03042D000000000000002100486152B8FFFFFFFFFFFFFFFF0E0014006974656D736574735F322E6E707901001000A000000000000000A000000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C2032292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0000000003000000010000000200000000000000020000000000000001000000504B03042D000000000000002100D0FE76D6FFFFFFFFFFFFFFFF0C001400636F756E74735F322E6E707901001000A000000000000000A000000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0100000000000000020000000000000003000000000000000300000000000000504B03042D0000000000000021006942564DFFFFFFFFFFFFFFFF0E0014006974656D736574735F332E6E7079010010008C000000000000008C00000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028312C2033292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000100000002000000504B03042D000000000000002100DD9D9BD0FFFFFFFFFFFFFFFF0C001400636F756E74735F332E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028312C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0200000000000000504B01022D032D000000000000002100528EAC5E98000000980000000B00000000000000000000008001000000006E756D626572732E6E7079504B01022D032D000000000000002100B59E963B84000000840000000B00000000000000000000008001D5000000616C6C6F7765642E6E7079504B01022D032D000000000000002100B59E963B84000000840000000C000000000000000000000080019601000072657175697265642E6E7079504B01022D032D000000000000002100092FEE0790000000900000000E00000000000000000000008001580200006974656D736574735F312E6E7079504B01022D032D000000000000002100056AC56CA0000000A00000000C0000000000000000000000800128030000636F756E74735F312E6E7079504B01022D032D000000000000002100486152B8A0000000A00000000E00000000000000000000008001060400006974656D736574735F322E6E7079504B01022D032D000000000000002100D0FE76D6A0000000A00000000C00000000000000000000008001E6040000636F756E74735F322E6E7079504B01022D032D0000000000000021006942564D8C0000008C0000000E00000000000000000000008001C40500006974656D736574735F332E6E7079504B01022D032D000000000000002100DD9D9BD088000000880000000C0000000000000000000000800190060000636F756E74735F332E6E7079504B050600000000090009000E020000560700000000',NULL,NULL);
INSERT INTO "miner_store_rulesets" VALUES(14,'ingested in place/store=east',4,14,'{"latest": {"revision": 2, "cutoff": -9223372036854775808, "max_size": 100000}, "full_run": {"revision": 2, "cutoff": -9223372036854775808, "max_size": 100000}, "item_count": 4, "levels_digest": "", "matches_digest": "", "later": null, "checksum": null}',X'504B03042D000000000000002100528EAC5EFFFFFFFFFFFFFFFF0B0014006E756D626572732E6E70790100100098000000000000009800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000000000000000000000000000000004000000000504B03042D000000000000002100B59E963BFFFFFFFFFFFFFFFF0B001400616C6C6F7765642E6E70790100100084000000000000008400000000000000934E554D5059010076007B276465736372273A20277C6231272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A01010101504B03042D000000000000002100B59E963BFFFFFFFFFFFFFFFF0C00140072657175697265642E6E70790100100084000000000000008400000000000000934E554D5059010076007B276465736372273A20277C6231272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A01010101504B03042D000000000000002100170D6BC2FFFFFFFFFFFFFFFF0E0014006974656D736574735F312E6E70790100100090000000000000009000000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C2031292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A01000000020000000300000000000000504B03042D0000000000000021009B72C809FFFFFFFFFFFFFFFF0C001400636F756E74735F312E6E707901001000A000000000000000A000000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0100000000000000010000000000000001000000000000000300000000000000504B03042D000000000000002100F9AFF5AEFFFFFFFFFFFFFFFF0E0014006974656D736574735F322E6E70790100100098000000000000009800000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C2032292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000100000000000000020000000000000003000000504B03042D0000000000000021003322B8E5FFFFFFFFFFFFFFFF0C001400636F756E74735F322E6E70790100100098000000000000009800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A010000000000000001000000000000000100000000000000504B01022D032D000000000000002100528EAC5E98000000980000000B00000000000000000000008001000000006E756D626572732E6E7079504B01022D032D000000000000002100B59E963B84000000840000000B00000000000000000000008001D5000000616C6C6F7765642E6E7079504B01022D032D000000000000002100B59E963B84000000840000000C000000000000000000000080019601000072657175697265642E6E7079504B01022D032D000000000000002100170D6BC290000000900000000E00000000000000000000008001580200006974656D736574735F312E6E7079504B01022D032D0000000000000021009B72C809A0000000A00000000C0000000000000000000000800128030000636F756E74735F312E6E7079504B01022D032D000000000000002100F9AFF5AE98000000980000000E00000000000000000000008001060400006974656D736574735F322E6E7079504B01022D032D0000000000000021003322B8E598000000980000000C00000000000000000000008001DE040000636F756E74735F322E6E7079504B0506000000000700070098010000B40500000000',4,'store=east');
INSERT INTO "miner_store_rulesets" VALUES(15,'ingested in place/store=west',4,15,'{"latest": {"revision": 2, "cutoff": -9223372036854775808, "max_size": 100000}, "full_run": {"revision": 2, "cutoff": -9223372036854775808, "max_size": 100000}, "item_count": 4, "levels_digest": "", "matches_digest": "", "later": null, "checksum": null}',X'504B03042D000000000000002100528EAC5EFFFFFFFFFFFFFFFF0B0014006E756D626572732E6E70790100100098000000000000009800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000000000000000000000000000000004000000000504B03042D000000000000002100B59E963BFFFFFFFFFFFFFFFF0B001400616C6C6F7765642E6E70790100100084000000000000008400000000000000934E554D5059010076007B276465736372273A20277C6231272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A01010101504B03042D000000000000002100B59E963BFFFFFFFFFFFFFFFF0C00140072657175697265642E6E70790100100084000000000000008400000000000000934E554D5059010076007B276465736372273A20277C6231272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A01010101504B03042D000000000000002100F6C8501DFFFFFFFFFFFFFFFF0E0014006974656D736574735F312E6E7079010010008C000000000000008C00000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C2031292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000100000002000000504B03042D0000000000000021000A38E11AFFFFFFFFFFFFFFFF0C001400636F756E74735F312E6E70790100100098000000000000009800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A020000000000000002000000000000000200000000000000504B03042D00000000000000210002C8E3DAFFFFFFFFFFFFFFFF0E0014006974656D736574735F322E6E70790100100098000000000000009800000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C2032292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000100000000000000020000000100000002000000504B03042D0000000000000021000A38E11AFFFFFFFFFFFFFFFF0C001400636F756E74735F322E6E70790100100098000000000000009800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A020000000000000002000000000000000200000000000000504B03042D0000000000000021006942564DFFFFFFFFFFFFFFFF0E0014006974656D736574735F332E6E7079010010008C000000000000008C00000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028312C2033292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000100000002000000504B03042D000000000000002100DD9D9BD0FFFFFFFFFFFFFFFF0C001400636F756E74735F332E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028312C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0200000000000000504B01022D032D000000000000002100528EAC5E98000000980000000B00000000000000000000008001000000006E756D626572732E6E7079504B01022D032D000000000000002100B59E963B84000000840000000B00000000000000000000008001D5000000616C6C6F7765642E6E7079504B01022D032D000000000000002100B59E963B84000000840000000C000000000000000000000080019601000072657175697265642E6E7079504B01022D032D000000000000002100F6C8501D8C0000008C0000000E00000000000000000000008001580200006974656D736574735F312E6E7079504B01022D032D0000000000000021000A38E11A98000000980000000C0000000000000000000000800124030000636F756E74735F312E6E7079504B01022D032D00000000000000210002C8E3DA98000000980000000E00000000000000000000008001FA0300006974656D736574735F322E6E7079504B01022D032D0000000000000021000A38E11A98000000980000000C00000000000000000000008001D2040000636F756E74735F322E6E7079504B01022D032D0000000000000021006942564D8C0000008C0000000E00000000000000000000008001A80500006974656D736574735F332E6E7079504B01022D032D000000000000002100DD9D9BD088000000880000000C0000000000000000000000800174060000636F756E74735F332E6E7079504B050600000000090009000E0200003A0700000000',4,'store=west');
INSERT INTO "miner_store_rulesets" VALUES(16,'ingested in place later',4,16,'{"latest": {"revision": 2, "cutoff": -9223372036854775808, "max_size": 100000}, "full_run": {"revision": 2, "cutoff": -9223372036854775808, "max_size": 100000}, "item_count": 4, "levels_digest": "", "matches_digest": "", "later": "any", "checksum": null}',X'504B03042D000000000000002100528EAC5EFFFFFFFFFFFFFFFF0B0014006E756D626572732E6E70790100100098000000000000009800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000000000000000000000000000000004000000000504B03042D000000000000002100690BBC75FFFFFFFFFFFFFFFF0B001400616C6C6F7765642E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20277C6231272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028382C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0101010101010101504B03042D000000000000002100768EEDD3FFFFFFFFFFFFFFFF0C00140072657175697265642E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20277C6231272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028382C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0001000100010001504B03042D000000000000002100BDB76F43FFFFFFFFFFFFFFFF0E0014006974656D736574735F312E6E707901001000A000000000000000A000000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028382C2031292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0300000007000000010000000500000006000000000000000200000004000000504B03042D000000000000002100B5DC8F16FFFFFFFFFFFFFFFF0C001400636F756E74735F312E6E707901001000C000000000000000C000000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028382C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A01000000000000000100000000000000020000000000000002000000000000000100000000000000020000000000000002000000000000000200000000000000504B03042D0000000000000021008D3AA024FFFFFFFFFFFFFFFF0E0014006974656D736574735F322E6E707901001000F800000000000000F800000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A202831352C2032292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000300000002000000030000000300000004000000000000000700000002000000070000000400000007000000000000000100000001000000020000000100000004000000000000000500000002000000050000000400000005000000020000000400000000000000040000000000000002000000504B03042D000000000000002100EB7CEAE4FFFFFFFFFFFFFFFF0C001400636F756E74735F322E6E707901001000F800000000000000F800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A202831352C292C207D20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A010000000000000001000000000000000100000000000000010000000000000001000000000000000100000000000000020000000000000002000000000000000200000000000000020000000000000002000000000000000100000000000000010000000000000002000000000000000200000000000000504B03042D000000000000002100015F1FA6FFFFFFFFFFFFFFFF0E0014006974656D736574735F332E6E70790100100010010000000000001001000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A202831322C2033292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000200000003000000000000000300000004000000020000000300000004000000000000000200000007000000000000000400000007000000000000000100000002000000000000000100000004000000010000000200000004000000000000000200000005000000000000000400000005000000020000000400000005000000000000000200000004000000504B03042D0000000000000021008B4776D3FFFFFFFFFFFFFFFF0C001400636F756E74735F332E6E707901001000E000000000000000E000000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A202831322C292C207D20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A010000000000000001000000000000000100000000000000010000000000000001000000000000000200000000000000020000000000000001000000000000000200000000000000010000000000000001000000000000000100000000000000504B03042D000000000000002100BB13B00EFFFFFFFFFFFFFFFF0E0014006974656D736574735F342E6E707901001000B000000000000000B000000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C2034292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000200000003000000040000000000000001000000020000000400000000000000020000000400000005000000504B03042D0000000000000021003322B8E5FFFFFFFFFFFFFFFF0C001400636F756E74735F342E6E70790100100098000000000000009800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A010000000000000001000000000000000100000000000000504B01022D032D000000000000002100528EAC5E98000000980000000B00000000000000000000008001000000006E756D626572732E6E7079504B01022D032D000000000000002100690BBC7588000000880000000B00000000000000000000008001D5000000616C6C6F7765642E6E7079504B01022D032D000000000000002100768EEDD388000000880000000C000000000000000000000080019A01000072657175697265642E6E7079504B01022D032D000000000000002100BDB76F43A0000000A00000000E00000000000000000000008001600200006974656D736574735F312E6E7079504B01022D032D000000000000002100B5DC8F16C0000000C00000000C0000000000000000000000800140030000636F756E74735F312E6E7079504B01022D032D0000000000000021008D3AA024F8000000F80000000E000000000000000000000080013E0400006974656D736574735F322E6E7079504B01022D032D000000000000002100EB7CEAE4F8000000F80000000C0000000000000000000000800176050000636F756E74735F322E6E7079504B01022D032D000000000000002100015F1FA610010000100100000E00000000000000000000008001AC0600006974656D736574735F332E6E7079504B01022D032D0000000000000021008B4776D3E0000000E00000000C00000000000000000000008001FC070000636F756E74735F332E6E7079504B01022D032D000000000000002100BB13B00EB0000000B00000000E000000000000000000000080011A0900006974656D736574735F342E6E7079504B01022D032D0000000000000021003322B8E598000000980000000C000000000000000000000080010A0A0000636F756E74735F342E6E7079504B0506000000000B000B0084020000E00A00000000',NULL,NULL);
INSERT INTO "miner_store_rulesets" VALUES(17,'window',5,17,'{"latest": {"revision": 2, "cutoff": 1704240000000000, "max_size": 100000}, "full_run": {"revision": 2, "cutoff": 1704240000000000, "max_size": 100000}, "item_count": 4, "levels_digest": "", "matches_digest": "", "later": null, "checksum": null}',X'504B03042D000000000000002100528EAC5EFFFFFFFFFFFFFFFF0B0014006E756D626572732E6E70790100100098000000000000009800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000000000000000000000000000000004000000000504B03042D000000000000002100B59E963BFFFFFFFFFFFFFFFF0B001400616C6C6F7765642E6E70790100100084000000000000008400000000000000934E554D5059010076007B276465736372273A20277C6231272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A01010101504B03042D000000000000002100B59E963BFFFFFFFFFFFFFFFF0C00140072657175697265642E6E70790100100084000000000000008400000000000000934E554D5059010076007B276465736372273A20277C6231272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A01010101504B03042D0000000000000021001AFAFFFEFFFFFFFFFFFFFFFF0E0014006974656D736574735F312E6E70790100100090000000000000009000000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C2031292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A03000000010000000200000000000000504B03042D000000000000002100416F1E78FFFFFFFFFFFFFFFF0C001400636F756E74735F312E6E707901001000A000000000000000A000000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0100000000000000020000000000000002000000000000000300000000000000504B03042D000000000000002100561C79DDFFFFFFFFFFFFFFFF0E0014006974656D736574735F322E6E707901001000A000000000000000A000000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C2032292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0000000003000000010000000200000000000000010000000000000002000000504B03042D000000000000002100057262C5FFFFFFFFFFFFFFFF0C001400636F756E74735F322E6E707901001000A000000000000000A000000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0100000000000000010000000000000001000000000000000200000000000000504B03042D0000000000000021006942564DFFFFFFFFFFFFFFFF0E0014006974656D736574735F332E6E7079010010008C000000000000008C00000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028312C2033292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000100000002000000504B03042D0000000000000021003E9A145EFFFFFFFFFFFFFFFF0C001400636F756E74735F332E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028312C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0100000000000000504B01022D032D000000000000002100528EAC5E98000000980000000B00000000000000000000008001000000006E756D626572732E6E7079504B01022D032D000000000000002100B59E963B84000000840000000B00000000000000000000008001D5000000616C6C6F7765642E6E7079504B01022D032D000000000000002100B59E963B84000000840000000C000000000000000000000080019601000072657175697265642E6E7079504B01022D032D0000000000000021001AFAFFFE90000000900000000E00000000000000000000008001580200006974656D736574735F312E6E7079504B01022D032D000000000000002100416F1E78A0000000A00000000C0000000000000000000000800128030000636F756E74735F312E6E7079504B01022D032D000000000000002100561C79DDA0000000A00000000E00000000000000000000008001060400006974656D736574735F322E6E7079504B01022D032D000000000000002100057262C5A0000000A00000000C00000000000000000000008001E6040000636F756E74735F322E6E7079504B01022D032D0000000000000021006942564D8C0000008C0000000E00000000000000000000008001C40500006974656D736574735F332E6E7079504B01022D032D0000000000000021003E9A145E88000000880000000C0000000000000000000000800190060000636F756E74735F332E6E7079504B050600000000090009000E020000560700000000',NULL,NULL);
INSERT INTO "miner_store_rulesets" VALUES(18,'keyless',6,18,'{"latest": {"revision": 2, "cutoff": -9223372036854775808, "max_size": 100000}, "full_run": {"revision": 2, "cutoff": -9223372036854775808, "max_size": 100000}, "item_count": 2, "levels_digest": "", "matches_digest": "", "later": null, "checksum": null}',X'504B03042D000000000000002100528EAC5EFFFFFFFFFFFFFFFF0B0014006E756D626572732E6E70790100100098000000000000009800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000000000000000000000000000000004000000000504B03042D0000000000000021007829BC2AFFFFFFFFFFFFFFFF0B001400616C6C6F7765642E6E70790100100082000000000000008200000000000000934E554D5059010076007B276465736372273A20277C6231272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028322C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0101504B03042D0000000000000021007829BC2AFFFFFFFFFFFFFFFF0C00140072657175697265642E6E70790100100082000000000000008200000000000000934E554D5059010076007B276465736372273A20277C6231272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028322C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0101504B03042D0000000000000021004B66A508FFFFFFFFFFFFFFFF0E0014006974656D736574735F312E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028322C2031292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0000000001000000504B03042D00000000000000210060487E0CFFFFFFFFFFFFFFFF0C001400636F756E74735F312E6E70790100100090000000000000009000000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028322C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A02000000000000000300000000000000504B03042D00000000000000210050DA5BFEFFFFFFFFFFFFFFFF0E0014006974656D736574735F322E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028312C2032292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0000000001000000504B03042D000000000000002100DD9D9BD0FFFFFFFFFFFFFFFF0C001400636F756E74735F322E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028312C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0200000000000000504B01022D032D000000000000002100528EAC5E98000000980000000B00000000000000000000008001000000006E756D626572732E6E7079504B01022D032D0000000000000021007829BC2A82000000820000000B00000000000000000000008001D5000000616C6C6F7765642E6E7079504B01022D032D0000000000000021007829BC2A82000000820000000C000000000000000000000080019401000072657175697265642E6E7079504B01022D032D0000000000000021004B66A50888000000880000000E00000000000000000000008001540200006974656D736574735F312E6E7079504B01022D032D00000000000000210060487E0C90000000900000000C000000000000000000000080011C030000636F756E74735F312E6E7079504B01022D032D00000000000000210050DA5BFE88000000880000000E00000000000000000000008001EA0300006974656D736574735F322E6E7079504B01022D032D000000000000002100DD9D9BD088000000880000000C00000000000000000000008001B2040000636F756E74735F322E6E7079504B0506000000000700070098010000780500000000',NULL,NULL);
INSERT INTO "miner_store_rulesets" VALUES(19,'numbered',7,19,'{"latest": {"revision": 1, "cutoff": -9223372036854775808, "max_size": 100000}, "full_run": {"revision": 1, "cutoff": -9223372036854775808, "max_size": 100000}, "item_count": 3, "levels_digest": "", "matches_digest": "", "later": null, "checksum": null}',X'504B03042D000000000000002100528EAC5EFFFFFFFFFFFFFFFF0B0014006E756D626572732E6E70790100100098000000000000009800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000000000000000000000000000000004000000000504B03042D00000000000000210057A297A2FFFFFFFFFFFFFFFF0B001400616C6C6F7765642E6E70790100100083000000000000008300000000000000934E554D5059010076007B276465736372273A20277C6231272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A010101504B03042D00000000000000210057A297A2FFFFFFFFFFFFFFFF0C00140072657175697265642E6E70790100100083000000000000008300000000000000934E554D5059010076007B276465736372273A20277C6231272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A010101504B03042D000000000000002100FB606A81FFFFFFFFFFFFFFFF0E0014006974656D736574735F312E6E7079010010008C000000000000008C00000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C2031292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000200000001000000504B03042D000000000000002100D025376BFFFFFFFFFFFFFFFF0C001400636F756E74735F312E6E70790100100098000000000000009800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A010000000000000001000000000000000200000000000000504B03042D000000000000002100BBD3D9C2FFFFFFFFFFFFFFFF0E0014006974656D736574735F322E6E70790100100090000000000000009000000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028322C2032292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A00000000010000000100000002000000504B03042D000000000000002100EFFB9367FFFFFFFFFFFFFFFF0C001400636F756E74735F322E6E70790100100090000000000000009000000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028322C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A01000000000000000100000000000000504B01022D032D000000000000002100528EAC5E98000000980000000B00000000000000000000008001000000006E756D626572732E6E7079504B01022D032D00000000000000210057A297A283000000830000000B00000000000000000000008001D5000000616C6C6F7765642E6E7079504B01022D032D00000000000000210057A297A283000000830000000C000000000000000000000080019501000072657175697265642E6E7079504B01022D032D000000000000002100FB606A818C0000008C0000000E00000000000000000000008001560200006974656D736574735F312E6E7079504B01022D032D000000000000002100D025376B98000000980000000C0000000000000000000000800122030000636F756E74735F312E6E7079504B01022D032D000000000000002100BBD3D9C290000000900000000E00000000000000000000008001F80300006974656D736574735F322E6E7079504B01022D032D000000000000002100EFFB936790000000900000000C00000000000000000000008001C8040000636F756E74735F322E6E7079504B0506000000000700070098010000960500000000',NULL,NULL);
INSERT INTO "miner_store_rulesets" VALUES(20,'ahead packed',1,20,'{"latest": {"revision": 4, "cutoff": -9223372036854775808, "max_size": 100000}, "full_run": {"revision": 4, "cutoff": -9223372036854775808, "max_size": 100000}, "item_count": 4, "levels_digest": "", "matches_digest": "", "later": null, "checksum": null}',X'504B03042D000000000000002100528EAC5EFFFFFFFFFFFFFFFF0B0014006E756D626572732E6E70790100100098000000000000009800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000000000000000000000000000000004000000000504B03042D000000000000002100B59E963BFFFFFFFFFFFFFFFF0B001400616C6C6F7765642E6E70790100100084000000000000008400000000000000934E554D5059010076007B276465736372273A20277C6231272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A01010101504B03042D000000000000002100B59E963BFFFFFFFFFFFFFFFF0C00140072657175697265642E6E70790100100084000000000000008400000000000000934E554D5059010076007B276465736372273A20277C6231272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A01010101504B03042D000000000000002100F248F873FFFFFFFFFFFFFFFF0E0014006974656D736574735F312E6E70790100100090000000000000009000000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C2031292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A03000000020000000000000001000000504B03042D000000000000002100BC0F4A21FFFFFFFFFFFFFFFF0C001400636F756E74735F312E6E707901001000A000000000000000A000000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0100000000000000020000000000000004000000000000000400000000000000504B03042D000000000000002100FE951F97FFFFFFFFFFFFFFFF0E0014006974656D736574735F322E6E707901001000A000000000000000A000000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C2032292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0000000003000000000000000200000001000000020000000000000001000000504B03042D000000000000002100416F1E78FFFFFFFFFFFFFFFF0C001400636F756E74735F322E6E707901001000A000000000000000A000000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0100000000000000020000000000000002000000000000000300000000000000504B03042D0000000000000021006942564DFFFFFFFFFFFFFFFF0E0014006974656D736574735F332E6E7079010010008C000000000000008C00000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028312C2033292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000100000002000000504B03042D000000000000002100DD9D9BD0FFFFFFFFFFFFFFFF0C001400636F756E74735F332E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028312C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0200000000000000504B01022D032D000000000000002100528EAC5E98000000980000000B00000000000000000000008001000000006E756D626572732E6E7079504B01022D032D000000000000002100B59E963B84000000840000000B00000000000000000000008001D5000000616C6C6F7765642E6E7079504B01022D032D000000000000002100B59E963B84000000840000000C000000000000000000000080019601000072657175697265642E6E7079504B01022D032D000000000000002100F248F87390000000900000000E00000000000000000000008001580200006974656D736574735F312E6E7079504B01022D032D000000000000002100BC0F4A21A0000000A00000000C0000000000000000000000800128030000636F756E74735F312E6E7079504B01022D032D000000000000002100FE951F97A0000000A00000000E00000000000000000000008001060400006974656D736574735F322E6E7079504B01022D032D000000000000002100416F1E78A0000000A00000000C00000000000000000000008001E6040000636F756E74735F322E6E7079504B01022D032D0000000000000021006942564D8C0000008C0000000E00000000000000000000008001C40500006974656D736574735F332E6E7079504B01022D032D000000000000002100DD9D9BD088000000880000000C0000000000000000000000800190060000636F756E74735F332E6E7079504B050600000000090009000E020000560700000000',NULL,NULL);
INSERT INTO "miner_store_rulesets" VALUES(21,'ahead in place',3,21,'{"latest": {"revision": 4, "cutoff": -9223372036854775808, "max_size": 100000}, "full_run": {"revision": 4, "cutoff": -9223372036854775808, "max_size": 100000}, "item_count": 4, "levels_digest": "", "matches_digest": "", "later": null, "checksum": null}',X'504B03042D000000000000002100528EAC5EFFFFFFFFFFFFFFFF0B0014006E756D626572732E6E70790100100098000000000000009800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000000000000000000000000000000004000000000504B03042D000000000000002100B59E963BFFFFFFFFFFFFFFFF0B001400616C6C6F7765642E6E70790100100084000000000000008400000000000000934E554D5059010076007B276465736372273A20277C6231272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A01010101504B03042D000000000000002100B59E963BFFFFFFFFFFFFFFFF0C00140072657175697265642E6E70790100100084000000000000008400000000000000934E554D5059010076007B276465736372273A20277C6231272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A01010101504B03042D000000000000002100F248F873FFFFFFFFFFFFFFFF0E0014006974656D736574735F312E6E70790100100090000000000000009000000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C2031292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A03000000020000000000000001000000504B03042D000000000000002100BC0F4A21FFFFFFFFFFFFFFFF0C001400636F756E74735F312E6E707901001000A000000000000000A000000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0100000000000000020000000000000004000000000000000400000000000000504B03042D000000000000002100FE951F97FFFFFFFFFFFFFFFF0E0014006974656D736574735F322E6E707901001000A000000000000000A000000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C2032292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0000000003000000000000000200000001000000020000000000000001000000504B03042D000000000000002100416F1E78FFFFFFFFFFFFFFFF0C001400636F756E74735F322E6E707901001000A000000000000000A000000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0100000000000000020000000000000002000000000000000300000000000000504B03042D0000000000000021006942564DFFFFFFFFFFFFFFFF0E0014006974656D736574735F332E6E7079010010008C000000000000008C00000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028312C2033292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000100000002000000504B03042D000000000000002100DD9D9BD0FFFFFFFFFFFFFFFF0C001400636F756E74735F332E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028312C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0200000000000000504B01022D032D000000000000002100528EAC5E98000000980000000B00000000000000000000008001000000006E756D626572732E6E7079504B01022D032D000000000000002100B59E963B84000000840000000B00000000000000000000008001D5000000616C6C6F7765642E6E7079504B01022D032D000000000000002100B59E963B84000000840000000C000000000000000000000080019601000072657175697265642E6E7079504B01022D032D000000000000002100F248F87390000000900000000E00000000000000000000008001580200006974656D736574735F312E6E7079504B01022D032D000000000000002100BC0F4A21A0000000A00000000C0000000000000000000000800128030000636F756E74735F312E6E7079504B01022D032D000000000000002100FE951F97A0000000A00000000E00000000000000000000008001060400006974656D736574735F322E6E7079504B01022D032D000000000000002100416F1E78A0000000A00000000C00000000000000000000008001E6040000636F756E74735F322E6E7079504B01022D032D0000000000000021006942564D8C0000008C0000000E00000000000000000000008001C40500006974656D736574735F332E6E7079504B01022D032D000000000000002100DD9D9BD088000000880000000C0000000000000000000000800190060000636F756E74735F332E6E7079504B050600000000090009000E020000560700000000',NULL,NULL);
CREATE TABLE miner_store_segment_tallies (
	segment_id INTEGER NOT NULL, 
	item INTEGER NOT NULL, 
	basket_count INTEGER NOT NULL, 
	PRIMARY KEY (segment_id, item)
)
 WITHOUT ROWID

;
CREATE TABLE miner_store_segments (
	id INTEGER NOT NULL, 
	dataset_id INTEGER NOT NULL, 
	basket_count INTEGER NOT NULL, 
	live_count INTEGER NOT NULL, 
	entry_count INTEGER NOT NULL, 
	largest INTEGER NOT NULL, 
	changed INTEGER NOT NULL, 
	oldest INTEGER NOT NULL, 
	newest INTEGER NOT NULL, 
	first_key BLOB NOT NULL, 
	last_key BLOB NOT NULL, 
	fingerprints BLOB NOT NULL, 
	lifetimes BLOB NOT NULL, 
	times BLOB NOT NULL, 
	sizes BLOB NOT NULL, 
	items BLOB NOT NULL, 
	keys BLOB NOT NULL, segments BLOB, 
	PRIMARY KEY (id)
);
INSERT INTO "miner_store_segments" VALUES(1,5,6,6,13,3,2,1704067200000000,1704499200000000,X'31',X'36',X'F391975BE04CE1FD6229293DB50A4CB797FD50EA5EABF542',X'FFFFFF7F02000000',X'00202110D70D06000080F82DEB0D060000E0CF4BFF0D06000040A769130E060000A07E87270E0600000056A53B0E0600',X'020003000200010003000200',X'0000010000000100020000000200010000000100020000000300',X'313233343536',X'5B2265617374225D0A5B2277657374225D0A5B6E756C6C5D00000001000000020001000000');
CREATE TABLE miner_store_tags (
	ruleset_id INTEGER NOT NULL, 
	tag TEXT NOT NULL, 
	version_id INTEGER NOT NULL, 
	PRIMARY KEY (ruleset_id, tag)
);
CREATE TABLE miner_store_version_items (
	version_id INTEGER NOT NULL, 
	counts BLOB NOT NULL, 
	PRIMARY KEY (version_id)
);
INSERT INTO "miner_store_version_items" VALUES(1,X'7801636580001628CD0CA519A134000158000E');
INSERT INTO "miner_store_version_items" VALUES(2,X'780163668000461C340000B00007');
INSERT INTO "miner_store_version_items" VALUES(3,X'78016362800026341ACA65000000B00007');
INSERT INTO "miner_store_version_items" VALUES(4,X'78016362800026349A118D0F938789C368000240000E');
INSERT INTO "miner_store_version_items" VALUES(5,X'7801636580001628CD0CA519A134000158000E');
INSERT INTO "miner_store_version_items" VALUES(6,X'780163668000461C340000B00007');
INSERT INTO "miner_store_version_items" VALUES(7,X'78016362800026341ACA65000000B00007');
INSERT INTO "miner_store_version_items" VALUES(8,X'78016362800026349A118D0F938789C368000240000E');
INSERT INTO "miner_store_version_items" VALUES(9,X'7801636580001628CD0CA519A134000158000E');
INSERT INTO "miner_store_version_items" VALUES(10,X'780163668000461C340000B00007');
INSERT INTO "miner_store_version_items" VALUES(11,X'78016362800026341ACA65000000B00007');
INSERT INTO "miner_store_version_items" VALUES(12,X'78016362800026349A118D0F938789C368000240000E');
INSERT INTO "miner_store_version_items" VALUES(13,X'7801636580001628CD0CA519A134000158000E');
INSERT INTO "miner_store_version_items" VALUES(14,X'780163668000461C340000B00007');
INSERT INTO "miner_store_version_items" VALUES(15,X'78016362800026341ACA65000000B00007');
INSERT INTO "miner_store_version_items" VALUES(16,X'78016362800026349A118D0F938789C368000240000E');
INSERT INTO "miner_store_version_items" VALUES(17,X'78016366800026349A11CA070000D80009');
INSERT INTO "miner_store_version_items" VALUES(18,X'78016362800066280D0000480006');
INSERT INTO "miner_store_version_items" VALUES(19,X'7801636480002628CD08A50100580005');
INSERT INTO "miner_store_version_items" VALUES(20,X'7801636180001628CD04A519A134000128000C');
INSERT INTO "miner_store_version_items" VALUES(21,X'7801636180001628CD04A519A134000128000C');
CREATE TABLE miner_store_version_itemsets (
	version_id INTEGER NOT NULL, 
	itemset_id INTEGER NOT NULL, 
	support_count INTEGER NOT NULL, 
	tie INTEGER NOT NULL, value INTEGER, 
	PRIMARY KEY (version_id, itemset_id)
)
 WITHOUT ROWID

;
INSERT INTO "miner_store_version_itemsets" VALUES(1,1444021564537785121,3,4,162500);
INSERT INTO "miner_store_version_itemsets" VALUES(1,2683325293349507205,3,5,180000);
INSERT INTO "miner_store_version_itemsets" VALUES(1,3897819438126532376,1,3,42500);
INSERT INTO "miner_store_version_itemsets" VALUES(1,4846473849667691355,4,1,135000);
INSERT INTO "miner_store_version_itemsets" VALUES(1,5472840790715429277,2,7,187500);
INSERT INTO "miner_store_version_itemsets" VALUES(1,5885841029554932195,2,8,225000);
INSERT INTO "miner_store_version_itemsets" VALUES(1,7120607851970019199,1,6,55000);
INSERT INTO "miner_store_version_itemsets" VALUES(1,8023420361463042060,5,0,75000);
INSERT INTO "miner_store_version_itemsets" VALUES(1,8711308291967378985,3,2,130000);
INSERT INTO "miner_store_version_itemsets" VALUES(2,1444021564537785121,1,4,35000);
INSERT INTO "miner_store_version_itemsets" VALUES(2,2683325293349507205,1,5,45000);
INSERT INTO "miner_store_version_itemsets" VALUES(2,3897819438126532376,1,3,42500);
INSERT INTO "miner_store_version_itemsets" VALUES(2,4846473849667691355,1,1,22500);
INSERT INTO "miner_store_version_itemsets" VALUES(2,7120607851970019199,1,6,55000);
INSERT INTO "miner_store_version_itemsets" VALUES(2,8023420361463042060,3,0,37500);
INSERT INTO "miner_store_version_itemsets" VALUES(2,8711308291967378985,1,2,32500);
INSERT INTO "miner_store_version_itemsets" VALUES(3,1444021564537785121,2,3,127500);
INSERT INTO "miner_store_version_itemsets" VALUES(3,2683325293349507205,2,4,135000);
INSERT INTO "miner_store_version_itemsets" VALUES(3,4846473849667691355,2,1,90000);
INSERT INTO "miner_store_version_itemsets" VALUES(3,5472840790715429277,2,5,187500);
INSERT INTO "miner_store_version_itemsets" VALUES(3,5885841029554932195,2,6,225000);
INSERT INTO "miner_store_version_itemsets" VALUES(3,8023420361463042060,2,0,37500);
INSERT INTO "miner_store_version_itemsets" VALUES(3,8711308291967378985,2,2,97500);
INSERT INTO "miner_store_version_itemsets" VALUES(4,1444021564537785121,2,3,NULL);
INSERT INTO "miner_store_version_itemsets" VALUES(4,2683325293349507205,2,4,NULL);
INSERT INTO "miner_store_version_itemsets" VALUES(4,4846473849667691355,2,1,NULL);
INSERT INTO "miner_store_version_itemsets" VALUES(4,5472840790715429277,1,5,NULL);
INSERT INTO "miner_store_version_itemsets" VALUES(4,5885841029554932195,1,6,NULL);
INSERT INTO "miner_store_version_itemsets" VALUES(4,8023420361463042060,2,0,NULL);
INSERT INTO "miner_store_version_itemsets" VALUES(4,8711308291967378985,2,2,NULL);
INSERT INTO "miner_store_version_itemsets" VALUES(5,229801273567125179,3,4,162500);
INSERT INTO "miner_store_version_itemsets" VALUES(5,1631287257452670301,3,5,180000);
INSERT INTO "miner_store_version_itemsets" VALUES(5,2886265122026842732,3,2,130000);
INSERT INTO "miner_store_version_itemsets" VALUES(5,4084916648784809952,2,7,187500);
INSERT INTO "miner_store_version_itemsets" VALUES(5,7091889791901901270,1,3,42500);
INSERT INTO "miner_store_version_itemsets" VALUES(5,7354730386163894645,5,0,75000);
INSERT INTO "miner_store_version_itemsets" VALUES(5,8126478588504958332,1,6,55000);
INSERT INTO "miner_store_version_itemsets" VALUES(5,8790721069566960715,4,1,135000);
INSERT INTO "miner_store_version_itemsets" VALUES(5,9122889247718497131,2,8,225000);
INSERT INTO "miner_store_version_itemsets" VALUES(6,229801273567125179,1,4,35000);
INSERT INTO "miner_store_version_itemsets" VALUES(6,1631287257452670301,1,5,45000);
INSERT INTO "miner_store_version_itemsets" VALUES(6,2886265122026842732,1,2,32500);
INSERT INTO "miner_store_version_itemsets" VALUES(6,7091889791901901270,1,3,42500);
INSERT INTO "miner_store_version_itemsets" VALUES(6,7354730386163894645,3,0,37500);
INSERT INTO "miner_store_version_itemsets" VALUES(6,8126478588504958332,1,6,55000);
INSERT INTO "miner_store_version_itemsets" VALUES(6,8790721069566960715,1,1,22500);
INSERT INTO "miner_store_version_itemsets" VALUES(7,229801273567125179,2,3,127500);
INSERT INTO "miner_store_version_itemsets" VALUES(7,1631287257452670301,2,4,135000);
INSERT INTO "miner_store_version_itemsets" VALUES(7,2886265122026842732,2,2,97500);
INSERT INTO "miner_store_version_itemsets" VALUES(7,4084916648784809952,2,5,187500);
INSERT INTO "miner_store_version_itemsets" VALUES(7,7354730386163894645,2,0,37500);
INSERT INTO "miner_store_version_itemsets" VALUES(7,8790721069566960715,2,1,90000);
INSERT INTO "miner_store_version_itemsets" VALUES(7,9122889247718497131,2,6,225000);
INSERT INTO "miner_store_version_itemsets" VALUES(8,229801273567125179,2,3,NULL);
INSERT INTO "miner_store_version_itemsets" VALUES(8,1631287257452670301,2,4,NULL);
INSERT INTO "miner_store_version_itemsets" VALUES(8,2886265122026842732,2,2,NULL);
INSERT INTO "miner_store_version_itemsets" VALUES(8,4084916648784809952,1,5,NULL);
INSERT INTO "miner_store_version_itemsets" VALUES(8,7354730386163894645,2,0,NULL);
INSERT INTO "miner_store_version_itemsets" VALUES(8,8790721069566960715,2,1,NULL);
INSERT INTO "miner_store_version_itemsets" VALUES(8,9122889247718497131,1,6,NULL);
INSERT INTO "miner_store_version_itemsets" VALUES(9,1082533255377337520,1,3,42500);
INSERT INTO "miner_store_version_itemsets" VALUES(9,2427433106826228318,1,6,55000);
INSERT INTO "miner_store_version_itemsets" VALUES(9,2813993279330924312,3,5,180000);
INSERT INTO "miner_store_version_itemsets" VALUES(9,2946415728476977361,2,8,225000);
INSERT INTO "miner_store_version_itemsets" VALUES(9,3136440111596872376,4,1,135000);
INSERT INTO "miner_store_version_itemsets" VALUES(9,6435022325186658501,3,2,130000);
INSERT INTO "miner_store_version_itemsets" VALUES(9,6746525834427293438,5,0,75000);
INSERT INTO "miner_store_version_itemsets" VALUES(9,6904115117677207016,2,7,187500);
INSERT INTO "miner_store_version_itemsets" VALUES(9,8418656255086388896,3,4,162500);
INSERT INTO "miner_store_version_itemsets" VALUES(10,1082533255377337520,1,3,42500);
INSERT INTO "miner_store_version_itemsets" VALUES(10,2427433106826228318,1,6,55000);
INSERT INTO "miner_store_version_itemsets" VALUES(10,2813993279330924312,1,5,45000);
INSERT INTO "miner_store_version_itemsets" VALUES(10,3136440111596872376,1,1,22500);
INSERT INTO "miner_store_version_itemsets" VALUES(10,6435022325186658501,1,2,32500);
INSERT INTO "miner_store_version_itemsets" VALUES(10,6746525834427293438,3,0,37500);
INSERT INTO "miner_store_version_itemsets" VALUES(10,8418656255086388896,1,4,35000);
INSERT INTO "miner_store_version_itemsets" VALUES(11,2813993279330924312,2,4,135000);
INSERT INTO "miner_store_version_itemsets" VALUES(11,2946415728476977361,2,6,225000);
INSERT INTO "miner_store_version_itemsets" VALUES(11,3136440111596872376,2,1,90000);
INSERT INTO "miner_store_version_itemsets" VALUES(11,6435022325186658501,2,2,97500);
INSERT INTO "miner_store_version_itemsets" VALUES(11,6746525834427293438,2,0,37500);
INSERT INTO "miner_store_version_itemsets" VALUES(11,6904115117677207016,2,5,187500);
INSERT INTO "miner_store_version_itemsets" VALUES(11,8418656255086388896,2,3,127500);
INSERT INTO "miner_store_version_itemsets" VALUES(12,2813993279330924312,2,4,NULL);
INSERT INTO "miner_store_version_itemsets" VALUES(12,2946415728476977361,1,6,NULL);
INSERT INTO "miner_store_version_itemsets" VALUES(12,3136440111596872376,2,1,NULL);
INSERT INTO "miner_store_version_itemsets" VALUES(12,6435022325186658501,2,2,NULL);
INSERT INTO "miner_store_version_itemsets" VALUES(12,6746525834427293438,2,0,NULL);
INSERT INTO "miner_store_version_itemsets" VALUES(12,6904115117677207016,1,5,NULL);
INSERT INTO "miner_store_version_itemsets" VALUES(12,8418656255086388896,2,3,NULL);
INSERT INTO "miner_store_version_itemsets" VALUES(13,1116716170771937666,3,5,180000);
INSERT INTO "miner_store_version_itemsets" VALUES(13,1312741925178858004,3,4,162500);
INSERT INTO "miner_store_version_itemsets" VALUES(13,2659260309043635261,4,1,135000);
INSERT INTO "miner_store_version_itemsets" VALUES(13,2730098444702978468,3,2,130000);
INSERT INTO "miner_store_version_itemsets" VALUES(13,3373760488177774004,2,7,187500);
INSERT INTO "miner_store_version_itemsets" VALUES(13,3481862216073051269,5,0,75000);
INSERT INTO "miner_store_version_itemsets" VALUES(13,6259145260001983028,2,8,225000);
INSERT INTO "miner_store_version_itemsets" VALUES(13,8461332129417200262,1,3,42500);
INSERT INTO "miner_store_version_itemsets" VALUES(13,9102616360489491345,1,6,55000);
INSERT INTO "miner_store_version_itemsets" VALUES(14,1116716170771937666,1,5,45000);
INSERT INTO "miner_store_version_itemsets" VALUES(14,1312741925178858004,1,4,35000);
INSERT INTO "miner_store_version_itemsets" VALUES(14,2659260309043635261,1,1,22500);
INSERT INTO "miner_store_version_itemsets" VALUES(14,2730098444702978468,1,2,32500);
INSERT INTO "miner_store_version_itemsets" VALUES(14,3481862216073051269,3,0,37500);
INSERT INTO "miner_store_version_itemsets" VALUES(14,8461332129417200262,1,3,42500);
INSERT INTO "miner_store_version_itemsets" VALUES(14,9102616360489491345,1,6,55000);
INSERT INTO "miner_store_version_itemsets" VALUES(15,1116716170771937666,2,4,135000);
INSERT INTO "miner_store_version_itemsets" VALUES(15,1312741925178858004,2,3,127500);
INSERT INTO "miner_store_version_itemsets" VALUES(15,2659260309043635261,2,1,90000);
INSERT INTO "miner_store_version_itemsets" VALUES(15,2730098444702978468,2,2,97500);
INSERT INTO "miner_store_version_itemsets" VALUES(15,3373760488177774004,2,5,187500);
INSERT INTO "miner_store_version_itemsets" VALUES(15,3481862216073051269,2,0,37500);
INSERT INTO "miner_store_version_itemsets" VALUES(15,6259145260001983028,2,6,225000);
INSERT INTO "miner_store_version_itemsets" VALUES(16,1116716170771937666,2,4,NULL);
INSERT INTO "miner_store_version_itemsets" VALUES(16,1312741925178858004,2,3,NULL);
INSERT INTO "miner_store_version_itemsets" VALUES(16,2659260309043635261,2,1,NULL);
INSERT INTO "miner_store_version_itemsets" VALUES(16,2730098444702978468,2,2,NULL);
INSERT INTO "miner_store_version_itemsets" VALUES(16,3373760488177774004,1,5,NULL);
INSERT INTO "miner_store_version_itemsets" VALUES(16,3481862216073051269,2,0,NULL);
INSERT INTO "miner_store_version_itemsets" VALUES(16,6259145260001983028,1,6,NULL);
INSERT INTO "miner_store_version_itemsets" VALUES(17,85253009323059593,1,3,NULL);
INSERT INTO "miner_store_version_itemsets" VALUES(17,86714400720162203,1,4,NULL);
INSERT INTO "miner_store_version_itemsets" VALUES(17,149489175713046904,2,1,NULL);
INSERT INTO "miner_store_version_itemsets" VALUES(17,540871071034534946,2,2,NULL);
INSERT INTO "miner_store_version_itemsets" VALUES(17,1083644439996739592,1,7,NULL);
INSERT INTO "miner_store_version_itemsets" VALUES(17,3479515118624296723,2,5,NULL);
INSERT INTO "miner_store_version_itemsets" VALUES(17,6712958568702617387,1,8,NULL);
INSERT INTO "miner_store_version_itemsets" VALUES(17,8421175172831158224,1,6,NULL);
INSERT INTO "miner_store_version_itemsets" VALUES(17,9137741098870977378,3,0,NULL);
INSERT INTO "miner_store_version_itemsets" VALUES(18,2841000070757461870,3,1,NULL);
INSERT INTO "miner_store_version_itemsets" VALUES(18,6568637657834121740,2,2,NULL);
INSERT INTO "miner_store_version_itemsets" VALUES(18,7204997342312178348,2,0,NULL);
INSERT INTO "miner_store_version_itemsets" VALUES(19,1274264739551433036,1,2,NULL);
INSERT INTO "miner_store_version_itemsets" VALUES(19,1321616124190564696,1,0,NULL);
INSERT INTO "miner_store_version_itemsets" VALUES(19,5140810931864428669,1,3,NULL);
INSERT INTO "miner_store_version_itemsets" VALUES(19,6220854086910661940,2,1,NULL);
INSERT INTO "miner_store_version_itemsets" VALUES(19,8020687751766311390,1,4,NULL);
INSERT INTO "miner_store_version_itemsets" VALUES(20,1444021564537785121,3,3,162500);
INSERT INTO "miner_store_version_itemsets" VALUES(20,2683325293349507205,2,4,135000);
INSERT INTO "miner_store_version_itemsets" VALUES(20,4846473849667691355,4,1,135000);
INSERT INTO "miner_store_version_itemsets" VALUES(20,5472840790715429277,2,5,187500);
INSERT INTO "miner_store_version_itemsets" VALUES(20,5885841029554932195,2,6,225000);
INSERT INTO "miner_store_version_itemsets" VALUES(20,8023420361463042060,4,0,62500);
INSERT INTO "miner_store_version_itemsets" VALUES(20,8711308291967378985,2,2,97500);
INSERT INTO "miner_store_version_itemsets" VALUES(21,2813993279330924312,2,4,135000);
INSERT INTO "miner_store_version_itemsets" VALUES(21,2946415728476977361,2,6,225000);
INSERT INTO "miner_store_version_itemsets" VALUES(21,3136440111596872376,4,1,135000);
INSERT INTO "miner_store_version_itemsets" VALUES(21,6435022325186658501,2,2,97500);
INSERT INTO "miner_store_version_itemsets" VALUES(21,6746525834427293438,4,0,62500);
INSERT INTO "miner_store_version_itemsets" VALUES(21,6904115117677207016,2,5,187500);
INSERT INTO "miner_store_version_itemsets" VALUES(21,8418656255086388896,3,3,162500);
CREATE TABLE miner_store_version_rules (
	version_id INTEGER NOT NULL, 
	rule_id TEXT NOT NULL, 
	support_count INTEGER NOT NULL, 
	antecedent_count INTEGER NOT NULL, 
	consequent_count INTEGER NOT NULL, 
	tie INTEGER NOT NULL, 
	position INTEGER NOT NULL, antecedent_value INTEGER, consequent_value INTEGER, 
	PRIMARY KEY (version_id, rule_id)
)
 WITHOUT ROWID

;
INSERT INTO "miner_store_version_rules" VALUES(1,'ca053e950a770e77',2,3,3,7,2,127500,97500);
INSERT INTO "miner_store_version_rules" VALUES(1,'d29e7a0ffbce3fb9',2,3,4,8,8,135000,90000);
INSERT INTO "miner_store_version_rules" VALUES(1,'db0bab5074a9fdb7',1,1,5,6,5,42500,12500);
INSERT INTO "miner_store_version_rules" VALUES(1,'e1a11d752f274300',3,4,5,2,11,112500,50000);
INSERT INTO "miner_store_version_rules" VALUES(1,'e1a193304ea7088b',2,4,3,3,6,90000,97500);
INSERT INTO "miner_store_version_rules" VALUES(1,'e1a1bb25904c3403',2,4,3,9,9,90000,135000);
INSERT INTO "miner_store_version_rules" VALUES(1,'e5f907c951f49497',2,2,5,10,4,187500,37500);
INSERT INTO "miner_store_version_rules" VALUES(1,'f7ac37e6fbc09775',3,5,4,0,10,50000,112500);
INSERT INTO "miner_store_version_rules" VALUES(1,'f7aca42c1fa865f9',3,5,3,1,0,50000,130000);
INSERT INTO "miner_store_version_rules" VALUES(1,'fc72155d93f4b0da',2,3,4,5,7,97500,90000);
INSERT INTO "miner_store_version_rules" VALUES(1,'fc7261f54cba0330',3,3,5,4,1,130000,50000);
INSERT INTO "miner_store_version_rules" VALUES(1,'fc72ce7ac9eaef07',2,3,3,11,3,97500,127500);
INSERT INTO "miner_store_version_rules" VALUES(2,'db0bab5074a9fdb7',1,1,3,2,2,42500,12500);
INSERT INTO "miner_store_version_rules" VALUES(2,'e1a11d752f274300',1,1,3,0,0,22500,12500);
INSERT INTO "miner_store_version_rules" VALUES(2,'fc7261f54cba0330',1,1,3,1,1,32500,12500);
INSERT INTO "miner_store_version_rules" VALUES(3,'ca053e950a770e77',2,2,2,7,7,127500,97500);
INSERT INTO "miner_store_version_rules" VALUES(3,'d29e7a0ffbce3fb9',2,2,2,8,8,135000,90000);
INSERT INTO "miner_store_version_rules" VALUES(3,'e1a11d752f274300',2,2,2,2,2,90000,37500);
INSERT INTO "miner_store_version_rules" VALUES(3,'e1a193304ea7088b',2,2,2,3,3,90000,97500);
INSERT INTO "miner_store_version_rules" VALUES(3,'e1a1bb25904c3403',2,2,2,9,9,90000,135000);
INSERT INTO "miner_store_version_rules" VALUES(3,'e5f907c951f49497',2,2,2,10,10,187500,37500);
INSERT INTO "miner_store_version_rules" VALUES(3,'f7ac37e6fbc09775',2,2,2,0,0,37500,90000);
INSERT INTO "miner_store_version_rules" VALUES(3,'f7ac6a5b718e9921',2,2,2,6,6,37500,187500);
INSERT INTO "miner_store_version_rules" VALUES(3,'f7aca42c1fa865f9',2,2,2,1,1,37500,97500);
INSERT INTO "miner_store_version_rules" VALUES(3,'fc72155d93f4b0da',2,2,2,5,5,97500,90000);
INSERT INTO "miner_store_version_rules" VALUES(3,'fc7261f54cba0330',2,2,2,4,4,97500,37500);
INSERT INTO "miner_store_version_rules" VALUES(3,'fc72ce7ac9eaef07',2,2,2,11,11,97500,127500);
INSERT INTO "miner_store_version_rules" VALUES(4,'ca050014fed95463',1,2,1,13,14,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(4,'ca0500670e115fef',2,2,2,14,15,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(4,'ca05a0704e5a85f6',2,2,2,12,13,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(4,'ca05def891213099',1,2,1,15,16,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(4,'d29e430dceb75b84',1,2,2,18,25,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(4,'d29e76e423aea813',1,2,1,19,19,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(4,'d29e7efde392af46',1,2,1,17,18,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(4,'d29ecdb0cfa4634c',2,2,2,16,17,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(4,'e1a120554759d5c7',2,2,2,4,6,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(4,'e1a140dafe21fefc',1,2,1,7,9,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(4,'e1a18e3726ed51f2',2,2,2,6,8,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(4,'e1a1f3e01ce64983',1,2,1,5,7,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(4,'e5f903651d5a7966',1,1,1,21,0,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(4,'e5f9734fe8a7a542',1,1,2,20,20,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(4,'e5f98fd1bf11d098',1,1,2,22,21,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(4,'e8d7129ca5b69f6d',1,1,1,24,1,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(4,'e8d73a9d27942ad4',1,1,2,25,23,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(4,'e8d786e7e553ce08',1,1,2,23,22,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(4,'f7ac10ba91e97cf8',1,2,1,1,3,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(4,'f7ac68bc136922a8',2,2,2,2,4,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(4,'f7ac8f9666132bb3',1,2,1,3,5,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(4,'f7acfa01e4865640',2,2,2,0,2,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(4,'fc7239014358ad87',2,2,2,8,10,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(4,'fc72819a7a55aacd',1,2,2,10,24,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(4,'fc729359638a7636',1,2,1,11,12,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(4,'fc72abd6a712fbd0',1,2,1,9,11,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(5,'c19827276d397eac',2,3,3,7,2,127500,97500);
INSERT INTO "miner_store_version_rules" VALUES(5,'cb51622748d52da8',2,3,4,8,8,135000,90000);
INSERT INTO "miner_store_version_rules" VALUES(5,'d4075bc86a2f398a',2,3,3,11,3,97500,127500);
INSERT INTO "miner_store_version_rules" VALUES(5,'d4078d39a19fd1ee',2,3,4,5,7,97500,90000);
INSERT INTO "miner_store_version_rules" VALUES(5,'d40795f0919c14e2',3,3,5,4,1,130000,50000);
INSERT INTO "miner_store_version_rules" VALUES(5,'dc58f56f920cba1d',2,2,5,10,4,187500,37500);
INSERT INTO "miner_store_version_rules" VALUES(5,'f135eb47c8e0800d',1,1,5,6,5,42500,12500);
INSERT INTO "miner_store_version_rules" VALUES(5,'f308d292edfe6ef4',3,5,3,1,0,50000,130000);
INSERT INTO "miner_store_version_rules" VALUES(5,'f308fb356d6e6d89',3,5,4,0,10,50000,112500);
INSERT INTO "miner_store_version_rules" VALUES(5,'fcff3888f2cc560d',2,4,3,3,6,90000,97500);
INSERT INTO "miner_store_version_rules" VALUES(5,'fcff72aac1c4b922',2,4,3,9,9,90000,135000);
INSERT INTO "miner_store_version_rules" VALUES(5,'fcffecbb56d04c87',3,4,5,2,11,112500,50000);
INSERT INTO "miner_store_version_rules" VALUES(6,'d40795f0919c14e2',1,1,3,1,1,32500,12500);
INSERT INTO "miner_store_version_rules" VALUES(6,'f135eb47c8e0800d',1,1,3,2,2,42500,12500);
INSERT INTO "miner_store_version_rules" VALUES(6,'fcffecbb56d04c87',1,1,3,0,0,22500,12500);
INSERT INTO "miner_store_version_rules" VALUES(7,'c19827276d397eac',2,2,2,7,7,127500,97500);
INSERT INTO "miner_store_version_rules" VALUES(7,'cb51622748d52da8',2,2,2,8,8,135000,90000);
INSERT INTO "miner_store_version_rules" VALUES(7,'d4075bc86a2f398a',2,2,2,11,11,97500,127500);
INSERT INTO "miner_store_version_rules" VALUES(7,'d4078d39a19fd1ee',2,2,2,5,5,97500,90000);
INSERT INTO "miner_store_version_rules" VALUES(7,'d40795f0919c14e2',2,2,2,4,4,97500,37500);
INSERT INTO "miner_store_version_rules" VALUES(7,'dc58f56f920cba1d',2,2,2,10,10,187500,37500);
INSERT INTO "miner_store_version_rules" VALUES(7,'f3081ee25193e52f',2,2,2,6,6,37500,187500);
INSERT INTO "miner_store_version_rules" VALUES(7,'f308d292edfe6ef4',2,2,2,1,1,37500,97500);
INSERT INTO "miner_store_version_rules" VALUES(7,'f308fb356d6e6d89',2,2,2,0,0,37500,90000);
INSERT INTO "miner_store_version_rules" VALUES(7,'fcff3888f2cc560d',2,2,2,3,3,90000,97500);
INSERT INTO "miner_store_version_rules" VALUES(7,'fcff72aac1c4b922',2,2,2,9,9,90000,135000);
INSERT INTO "miner_store_version_rules" VALUES(7,'fcffecbb56d04c87',2,2,2,2,2,90000,37500);
INSERT INTO "miner_store_version_rules" VALUES(8,'c19881601ed07f8f',1,2,1,13,14,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(8,'c1988c55f0b9f208',1,2,1,15,16,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(8,'c198a8801619e950',2,2,2,14,15,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(8,'c198d2a902d418c5',2,2,2,12,13,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(8,'cb51442dd5f7aa71',1,2,1,17,18,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(8,'cb51734642502ab4',1,2,2,18,25,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(8,'cb519fdf349fd15d',1,2,1,19,19,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(8,'cb51b04787e81397',2,2,2,16,17,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(8,'d40737498293c965',1,2,2,10,24,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(8,'d4077ed3c22ddb17',1,2,1,11,12,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(8,'d407909a0238d897',2,2,2,8,10,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(8,'d407c6237865d51f',1,2,1,9,11,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(8,'dc58007bc6200fd0',1,1,1,21,0,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(8,'dc5826e97b26fe83',1,1,2,22,21,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(8,'dc5853cb1077d269',1,1,2,20,20,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(8,'f30849a03d4f1014',2,2,2,2,4,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(8,'f308a1ac65c5d7cc',1,2,1,3,5,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(8,'f308b35afbea755f',1,2,1,1,3,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(8,'f308f1426e411853',2,2,2,0,2,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(8,'fcff1fba192e4bd3',1,2,1,7,9,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(8,'fcff33bec7c70f15',2,2,2,4,6,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(8,'fcff8d452a360f5a',1,2,1,5,7,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(8,'fcffd0d5265ff86e',2,2,2,6,8,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(8,'ff4d0b79be4cc1c0',1,1,1,24,1,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(8,'ff4db7188578fb45',1,1,2,25,23,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(8,'ff4dc719cdb41ca0',1,1,2,23,22,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(9,'c7820945b5d01767',1,1,5,6,5,42500,12500);
INSERT INTO "miner_store_version_rules" VALUES(9,'d38655b800c4032f',2,3,4,8,8,135000,90000);
INSERT INTO "miner_store_version_rules" VALUES(9,'d5c33257221be4b4',2,4,3,3,6,90000,97500);
INSERT INTO "miner_store_version_rules" VALUES(9,'d5c3797086653ef0',3,4,5,2,11,112500,50000);
INSERT INTO "miner_store_version_rules" VALUES(9,'d5c3b688ab04e6a2',2,4,3,9,9,90000,135000);
INSERT INTO "miner_store_version_rules" VALUES(9,'eca65500486961c8',3,3,5,4,1,130000,50000);
INSERT INTO "miner_store_version_rules" VALUES(9,'eca6a9fc2a610358',2,3,3,11,3,97500,127500);
INSERT INTO "miner_store_version_rules" VALUES(9,'eca6d122281b4644',2,3,4,5,7,97500,90000);
INSERT INTO "miner_store_version_rules" VALUES(9,'eed07413da8be651',3,5,4,0,10,50000,112500);
INSERT INTO "miner_store_version_rules" VALUES(9,'eed0bff4d8459758',3,5,3,1,0,50000,130000);
INSERT INTO "miner_store_version_rules" VALUES(9,'efe8830ea761ce0d',2,2,5,10,4,187500,37500);
INSERT INTO "miner_store_version_rules" VALUES(9,'fa6aac9586dc9f4c',2,3,3,7,2,127500,97500);
INSERT INTO "miner_store_version_rules" VALUES(10,'c7820945b5d01767',1,1,3,2,2,42500,12500);
INSERT INTO "miner_store_version_rules" VALUES(10,'d5c3797086653ef0',1,1,3,0,0,22500,12500);
INSERT INTO "miner_store_version_rules" VALUES(10,'eca65500486961c8',1,1,3,1,1,32500,12500);
INSERT INTO "miner_store_version_rules" VALUES(11,'d38655b800c4032f',2,2,2,8,8,135000,90000);
INSERT INTO "miner_store_version_rules" VALUES(11,'d5c33257221be4b4',2,2,2,3,3,90000,97500);
INSERT INTO "miner_store_version_rules" VALUES(11,'d5c3797086653ef0',2,2,2,2,2,90000,37500);
INSERT INTO "miner_store_version_rules" VALUES(11,'d5c3b688ab04e6a2',2,2,2,9,9,90000,135000);
INSERT INTO "miner_store_version_rules" VALUES(11,'eca65500486961c8',2,2,2,4,4,97500,37500);
INSERT INTO "miner_store_version_rules" VALUES(11,'eca6a9fc2a610358',2,2,2,11,11,97500,127500);
INSERT INTO "miner_store_version_rules" VALUES(11,'eca6d122281b4644',2,2,2,5,5,97500,90000);
INSERT INTO "miner_store_version_rules" VALUES(11,'eed07413da8be651',2,2,2,0,0,37500,90000);
INSERT INTO "miner_store_version_rules" VALUES(11,'eed0bff4d8459758',2,2,2,1,1,37500,97500);
INSERT INTO "miner_store_version_rules" VALUES(11,'eed0e4eaa2106c98',2,2,2,6,6,37500,187500);
INSERT INTO "miner_store_version_rules" VALUES(11,'efe8830ea761ce0d',2,2,2,10,10,187500,37500);
INSERT INTO "miner_store_version_rules" VALUES(11,'fa6aac9586dc9f4c',2,2,2,7,7,127500,97500);
INSERT INTO "miner_store_version_rules" VALUES(12,'d38642f7593ba61c',1,2,1,19,19,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(12,'d38660a62e0182e2',2,2,2,16,17,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(12,'d386632940c90fd8',1,2,1,17,18,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(12,'d386bdba474a9477',1,2,2,18,25,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(12,'d4713de8f72ea273',1,1,1,24,1,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(12,'d471a3cedc0a8afd',1,1,2,23,22,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(12,'d471bdc302ba90c6',1,1,2,25,23,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(12,'d5c3408c82b14493',2,2,2,4,6,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(12,'d5c39f223b4fb44e',1,2,1,5,7,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(12,'d5c3bf9c803505ae',2,2,2,6,8,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(12,'d5c3faa8e2277ccb',1,2,1,7,9,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(12,'eca668d12d36d21e',1,2,1,9,11,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(12,'eca67e5a1319764a',1,2,2,10,24,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(12,'eca6aab841ffd18f',2,2,2,8,10,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(12,'eca6fddd5eaf80e8',1,2,1,11,12,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(12,'eed0342c162b64c3',1,2,1,1,3,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(12,'eed03fbb5fa3b9c3',2,2,2,2,4,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(12,'eed06c93e616e1db',2,2,2,0,2,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(12,'eed0cd6a992f5022',1,2,1,3,5,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(12,'efe800867bbc7a72',1,1,1,21,0,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(12,'efe86c63ec3f263f',1,1,2,20,20,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(12,'efe8d72a84ad5959',1,1,2,22,21,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(12,'fa6a1c5eaec9c1ec',1,2,1,15,16,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(12,'fa6a337e90e19d7a',2,2,2,14,15,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(12,'fa6a43ee76967e54',1,2,1,13,14,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(12,'fa6a8afa7b25504a',2,2,2,12,13,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(13,'c7bfb156583f839c',2,3,4,8,8,135000,90000);
INSERT INTO "miner_store_version_rules" VALUES(13,'c91b31ac298de864',2,3,3,7,2,127500,97500);
INSERT INTO "miner_store_version_rules" VALUES(13,'d273024b5358cac3',2,4,3,9,9,90000,135000);
INSERT INTO "miner_store_version_rules" VALUES(13,'d273a252af21f844',3,4,5,2,11,112500,50000);
INSERT INTO "miner_store_version_rules" VALUES(13,'d273c75324238b12',2,4,3,3,6,90000,97500);
INSERT INTO "miner_store_version_rules" VALUES(13,'d2f15886cf25c8fd',2,3,4,5,7,97500,90000);
INSERT INTO "miner_store_version_rules" VALUES(13,'d2f15eefc0b9dd93',3,3,5,4,1,130000,50000);
INSERT INTO "miner_store_version_rules" VALUES(13,'d2f1a4c41f64c289',2,3,3,11,3,97500,127500);
INSERT INTO "miner_store_version_rules" VALUES(13,'d769b43742f6143b',2,2,5,10,4,187500,37500);
INSERT INTO "miner_store_version_rules" VALUES(13,'d8296c4435ec4331',3,5,3,1,0,50000,130000);
INSERT INTO "miner_store_version_rules" VALUES(13,'d82981891845ec24',3,5,4,0,10,50000,112500);
INSERT INTO "miner_store_version_rules" VALUES(13,'fab63a9d8151e103',1,1,5,6,5,42500,12500);
INSERT INTO "miner_store_version_rules" VALUES(14,'d273a252af21f844',1,1,3,0,0,22500,12500);
INSERT INTO "miner_store_version_rules" VALUES(14,'d2f15eefc0b9dd93',1,1,3,1,1,32500,12500);
INSERT INTO "miner_store_version_rules" VALUES(14,'fab63a9d8151e103',1,1,3,2,2,42500,12500);
INSERT INTO "miner_store_version_rules" VALUES(15,'c7bfb156583f839c',2,2,2,8,8,135000,90000);
INSERT INTO "miner_store_version_rules" VALUES(15,'c91b31ac298de864',2,2,2,7,7,127500,97500);
INSERT INTO "miner_store_version_rules" VALUES(15,'d273024b5358cac3',2,2,2,9,9,90000,135000);
INSERT INTO "miner_store_version_rules" VALUES(15,'d273a252af21f844',2,2,2,2,2,90000,37500);
INSERT INTO "miner_store_version_rules" VALUES(15,'d273c75324238b12',2,2,2,3,3,90000,97500);
INSERT INTO "miner_store_version_rules" VALUES(15,'d2f15886cf25c8fd',2,2,2,5,5,97500,90000);
INSERT INTO "miner_store_version_rules" VALUES(15,'d2f15eefc0b9dd93',2,2,2,4,4,97500,37500);
INSERT INTO "miner_store_version_rules" VALUES(15,'d2f1a4c41f64c289',2,2,2,11,11,97500,127500);
INSERT INTO "miner_store_version_rules" VALUES(15,'d769b43742f6143b',2,2,2,10,10,187500,37500);
INSERT INTO "miner_store_version_rules" VALUES(15,'d8296c4435ec4331',2,2,2,1,1,37500,97500);
INSERT INTO "miner_store_version_rules" VALUES(15,'d8297df75b3d2bb2',2,2,2,6,6,37500,187500);
INSERT INTO "miner_store_version_rules" VALUES(15,'d82981891845ec24',2,2,2,0,0,37500,90000);
INSERT INTO "miner_store_version_rules" VALUES(16,'c7bf31439faf51ef',1,2,1,17,18,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(16,'c7bf3434ed7f4f8d',1,2,1,19,19,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(16,'c7bf905257ce6bc9',1,2,2,18,25,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(16,'c7bfee752e5baab5',2,2,2,16,17,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(16,'c91b3b59f57ffe48',2,2,2,14,15,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(16,'c91bcd7db1877f2c',1,2,1,15,16,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(16,'c91bed2d2cc1e932',2,2,2,12,13,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(16,'c91bf8f8e0fdb996',1,2,1,13,14,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(16,'d2730b465cec9157',2,2,2,6,8,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(16,'d273155c9d0257a6',1,2,1,5,7,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(16,'d273a24b5924b93f',1,2,1,7,9,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(16,'d273e882911bbda5',2,2,2,4,6,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(16,'d2f1282fd0edb2c8',1,2,1,11,12,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(16,'d2f12ab93ecd8a07',2,2,2,8,10,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(16,'d2f15c9faedaa778',1,2,1,9,11,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(16,'d2f1b3df1e021ab8',1,2,2,10,24,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(16,'d76902e08182c13e',1,1,2,20,20,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(16,'d769329b397912bf',1,1,2,22,21,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(16,'d769f93457d1254d',1,1,1,21,0,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(16,'d82932f2fc19d4b3',1,2,1,3,5,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(16,'d8295298dc951e3b',2,2,2,0,2,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(16,'d82994fe02baeac2',2,2,2,2,4,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(16,'d829b8dd243efc1f',1,2,1,1,3,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(16,'eb6e1b5161e1d44a',1,1,1,24,1,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(16,'eb6ebd2e8437d98d',1,1,2,25,23,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(16,'eb6ec723bf34d95c',1,1,2,23,22,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(17,'c097f29e50d104a2',1,1,3,5,4,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(17,'c09aa2b4747d03f9',1,1,2,6,2,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(17,'c10918557d4afe51',1,2,3,1,10,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(17,'c109c4279e194726',1,2,2,8,9,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(17,'c109dc78e0f0de38',1,2,2,2,6,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(17,'c3c095e9371f0caa',2,2,3,3,1,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(17,'c3c0be4a2b59fd12',1,2,2,4,7,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(17,'c3c0e964b344cdb4',1,2,1,10,3,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(17,'c784f026017f2ffb',1,1,3,9,5,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(17,'d824dabf692e0361',1,2,2,7,8,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(17,'ff675ae8f077431d',2,3,2,0,0,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(18,'d3b6b76ac6ece02e',2,3,2,1,1,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(18,'f1fe028edd13d1d9',2,2,3,0,0,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(19,'c8d7f0745602995b',1,1,2,3,3,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(19,'c92bcdedc6291a08',1,1,2,0,0,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(19,'eb2a16a594c2cccd',1,2,1,1,1,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(19,'eb2ae87a172b1469',1,2,1,2,2,NULL,NULL);
INSERT INTO "miner_store_version_rules" VALUES(20,'ca053e950a770e77',2,3,2,7,0,127500,97500);
INSERT INTO "miner_store_version_rules" VALUES(20,'d29e7a0ffbce3fb9',2,2,4,8,7,135000,90000);
INSERT INTO "miner_store_version_rules" VALUES(20,'e1a11d752f274300',3,4,4,2,11,112500,50000);
INSERT INTO "miner_store_version_rules" VALUES(20,'e1a193304ea7088b',2,4,2,3,3,90000,97500);
INSERT INTO "miner_store_version_rules" VALUES(20,'e1a1bb25904c3403',2,4,2,9,8,90000,135000);
INSERT INTO "miner_store_version_rules" VALUES(20,'e5f907c951f49497',2,2,4,10,9,187500,37500);
INSERT INTO "miner_store_version_rules" VALUES(20,'f7ac37e6fbc09775',3,4,4,0,10,50000,112500);
INSERT INTO "miner_store_version_rules" VALUES(20,'f7ac6a5b718e9921',2,4,2,6,6,37500,187500);
INSERT INTO "miner_store_version_rules" VALUES(20,'f7aca42c1fa865f9',2,4,2,1,2,37500,97500);
INSERT INTO "miner_store_version_rules" VALUES(20,'fc72155d93f4b0da',2,2,4,5,5,97500,90000);
INSERT INTO "miner_store_version_rules" VALUES(20,'fc7261f54cba0330',2,2,4,4,4,97500,37500);
INSERT INTO "miner_store_version_rules" VALUES(20,'fc72ce7ac9eaef07',2,2,3,11,1,97500,127500);
INSERT INTO "miner_store_version_rules" VALUES(21,'d38655b800c4032f',2,2,4,8,7,135000,90000);
INSERT INTO "miner_store_version_rules" VALUES(21,'d5c33257221be4b4',2,4,2,3,3,90000,97500);
INSERT INTO "miner_store_version_rules" VALUES(21,'d5c3797086653ef0',3,4,4,2,11,112500,50000);
INSERT INTO "miner_store_version_rules" VALUES(21,'d5c3b688ab04e6a2',2,4,2,9,8,90000,135000);
INSERT INTO "miner_store_version_rules" VALUES(21,'eca65500486961c8',2,2,4,4,4,97500,37500);
INSERT INTO "miner_store_version_rules" VALUES(21,'eca6a9fc2a610358',2,2,3,11,1,97500,127500);
INSERT INTO "miner_store_version_rules" VALUES(21,'eca6d122281b4644',2,2,4,5,5,97500,90000);
INSERT INTO "miner_store_version_rules" VALUES(21,'eed07413da8be651',3,4,4,0,10,50000,112500);
INSERT INTO "miner_store_version_rules" VALUES(21,'eed0bff4d8459758',2,4,2,1,2,37500,97500);
INSERT INTO "miner_store_version_rules" VALUES(21,'eed0e4eaa2106c98',2,4,2,6,6,37500,187500);
INSERT INTO "miner_store_version_rules" VALUES(21,'efe8830ea761ce0d',2,2,4,10,9,187500,37500);
INSERT INTO "miner_store_version_rules" VALUES(21,'fa6aac9586dc9f4c',2,3,2,7,0,127500,97500);
CREATE TABLE miner_store_versions (
	id INTEGER NOT NULL, 
	ruleset_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	basket_count INTEGER NOT NULL, 
	itemset_count INTEGER NOT NULL, 
	rule_count INTEGER NOT NULL, 
	baskets_added INTEGER NOT NULL, 
	baskets_removed INTEGER NOT NULL, 
	method TEXT NOT NULL, 
	changes_found_by TEXT NOT NULL, 
	verified BOOLEAN NOT NULL, 
	settings JSON NOT NULL, later TEXT, 
	PRIMARY KEY (id), 
	UNIQUE (ruleset_id, number)
);
INSERT INTO "miner_store_versions" VALUES(1,1,1,'2026-12-31 10:57:07.166764',6,9,12,6,0,'full','comparison',1,'{"min_count": 1, "min_confidence": 0.5}',NULL);
INSERT INTO "miner_store_versions" VALUES(2,2,1,'2026-12-31 10:57:07.343030',3,7,3,3,0,'full','triggers',1,'{"min_count": 1, "min_confidence": 0.5}',NULL);
INSERT INTO "miner_store_versions" VALUES(3,3,1,'2026-12-31 10:57:07.396199',2,7,12,2,0,'full','triggers',1,'{"min_count": 1, "min_confidence": 0.5}',NULL);
INSERT INTO "miner_store_versions" VALUES(4,4,1,'2026-12-31 10:57:07.646237',2,7,26,2,0,'full','triggers',1,'{"min_count": 1, "min_confidence": 0.5, "later": "any"}','any');
INSERT INTO "miner_store_versions" VALUES(5,5,1,'2026-12-31 10:57:07.704179',6,9,12,6,0,'full','batches',1,'{"min_count": 1, "min_confidence": 0.5}',NULL);
INSERT INTO "miner_store_versions" VALUES(6,6,1,'2026-12-31 10:57:07.768071',3,7,3,3,0,'full','batches',1,'{"min_count": 1, "min_confidence": 0.5}',NULL);
INSERT INTO "miner_store_versions" VALUES(7,7,1,'2026-12-31 10:57:07.816980',2,7,12,2,0,'full','batches',1,'{"min_count": 1, "min_confidence": 0.5}',NULL);
INSERT INTO "miner_store_versions" VALUES(8,8,1,'2026-12-31 10:57:07.914545',2,7,26,2,0,'full','batches',1,'{"min_count": 1, "min_confidence": 0.5, "later": "any"}','any');
INSERT INTO "miner_store_versions" VALUES(9,9,1,'2026-12-31 10:57:08.016879',6,9,12,6,0,'full','comparison',1,'{"min_count": 1, "min_confidence": 0.5}',NULL);
INSERT INTO "miner_store_versions" VALUES(10,10,1,'2026-12-31 10:57:08.274672',3,7,3,3,0,'full','triggers',1,'{"min_count": 1, "min_confidence": 0.5}',NULL);
INSERT INTO "miner_store_versions" VALUES(11,11,1,'2026-12-31 10:57:08.330718',2,7,12,2,0,'full','triggers',1,'{"min_count": 1, "min_confidence": 0.5}',NULL);
INSERT INTO "miner_store_versions" VALUES(12,12,1,'2026-12-31 10:57:08.491051',2,7,26,2,0,'full','triggers',1,'{"min_count": 1, "min_confidence": 0.5, "later": "any"}','any');
INSERT INTO "miner_store_versions" VALUES(13,13,1,'2026-12-31 10:57:08.560727',6,9,12,6,0,'full','batches',1,'{"min_count": 1, "min_confidence": 0.5}',NULL);
INSERT INTO "miner_store_versions" VALUES(14,14,1,'2026-12-31 10:57:08.634242',3,7,3,3,0,'full','batches',1,'{"min_count": 1, "min_confidence": 0.5}',NULL);
INSERT INTO "miner_store_versions" VALUES(15,15,1,'2026-12-31 10:57:08.695374',2,7,12,2,0,'full','batches',1,'{"min_count": 1, "min_confidence": 0.5}',NULL);
INSERT INTO "miner_store_versions" VALUES(16,16,1,'2026-12-31 10:57:08.809999',2,7,26,2,0,'full','batches',1,'{"min_count": 1, "min_confidence": 0.5, "later": "any"}','any');
INSERT INTO "miner_store_versions" VALUES(17,17,1,'2026-12-31 10:57:08.985295',4,9,11,4,0,'full','comparison',1,'{"min_count": 1, "min_confidence": 0.5}',NULL);
INSERT INTO "miner_store_versions" VALUES(18,18,1,'2026-12-31 10:57:09.072091',3,3,2,3,0,'full','comparison',1,'{"min_count": 1, "min_confidence": 0.5}',NULL);
INSERT INTO "miner_store_versions" VALUES(19,19,1,'2026-12-31 10:57:09.116927',2,5,4,2,0,'full','batches',1,'{"min_count": 1, "min_confidence": 0.5}',NULL);
INSERT INTO "miner_store_versions" VALUES(20,20,1,'2026-12-31 10:57:09.242987',5,7,12,5,0,'full','triggers',1,'{"min_count": 2, "min_confidence": 0.5}',NULL);
INSERT INTO "miner_store_versions" VALUES(21,21,1,'2026-12-31 10:57:09.411225',5,7,12,5,0,'full','triggers',1,'{"min_count": 2, "min_confidence": 0.5}',NULL);
CREATE TABLE sales (basket integer, item text, name text, price numeric, customer text, day date, store text);
INSERT INTO "sales" VALUES(1,'a','Ale',1.25,'ann','2024-01-01','east');
INSERT INTO "sales" VALUES(1,'b','Brie',2.25,'ann','2024-01-01','east');
INSERT INTO "sales" VALUES(2,'a','Ale',1.25,'bob','2024-01-02','west');
INSERT INTO "sales" VALUES(2,'b','Brie',2.25,'bob','2024-01-02','west');
INSERT INTO "sales" VALUES(2,'b','Brie',2.25,'bob','2024-01-02','west');
INSERT INTO "sales" VALUES(2,'c','Crème',3.25,'bob','2024-01-02','west');
INSERT INTO "sales" VALUES(4,'b','Brie',2.25,NULL,'2024-01-04',NULL);
INSERT INTO "sales" VALUES(5,'a','Ale',1.25,'bob','2024-01-05','west');
INSERT INTO "sales" VALUES(5,'b','Brie',2.25,'bob','2024-01-05','west');
INSERT INTO "sales" VALUES(5,'c','Crème',3.25,'bob','2024-01-05','west');
INSERT INTO "sales" VALUES(5,'a','Ale',1.25,'bob','2024-01-05','west');
INSERT INTO "sales" VALUES(5,'b','Brie',2.25,'bob','2024-01-05','west');
INSERT INTO "sales" VALUES(5,'c','Crème',3.25,'bob','2024-01-05','west');
INSERT INTO "sales" VALUES(6,'a','Ale',1.25,'ann','2024-01-06','east');
INSERT INTO "sales" VALUES(6,'d','Dram',4.25,'ann','2024-01-06','east');
INSERT INTO "sales" VALUES(7,'c','Crème',3.25,'bob','2024-01-07','west');
INSERT INTO "sales" VALUES(7,'d','Dram',4.25,'bob','2024-01-07','west');
CREATE TABLE visits (items text, customer text, day date);
INSERT INTO "visits" VALUES('a,b','ann','2024-01-01');
INSERT INTO "visits" VALUES('a,b','ann','2024-01-01');
INSERT INTO "visits" VALUES('b',NULL,'2024-01-02');
CREATE UNIQUE INDEX miner_store_items_item ON miner_store_items (item, dataset_id);
CREATE INDEX miner_store_segments_dataset ON miner_store_segments (dataset_id);
CREATE INDEX miner_store_itemset_items_item ON miner_store_itemset_items (item_id);
CREATE INDEX miner_store_rules_antecedent ON miner_store_rules (antecedent_id);
CREATE INDEX miner_store_rules_consequent ON miner_store_rules (consequent_id);
CREATE INDEX miner_store_version_rules_leading ON miner_store_version_rules (version_id, position) WHERE position < 1000;
CREATE VIEW miner_items AS 
            SELECT d.name AS dataset, i.item, coalesce(i.label, i.item) AS label
            FROM miner_store_items i JOIN miner_store_datasets d ON d.id = i.dataset_id;
CREATE VIEW miner_basket_items AS 
            SELECT DISTINCT d.name AS dataset, r.basket, i.item
            FROM miner_store_datasets d
            JOIN miner_store_batches b ON b.dataset_id = d.id
            JOIN miner_store_rows r ON r.batch_id = b.id
            JOIN miner_store_items i ON i.id = r.item_id;
CREATE INDEX miner_store_baskets_changed ON miner_store_baskets (dataset_id, changed);
CREATE INDEX miner_store_baskets_dead ON miner_store_baskets (dataset_id, died) WHERE died < 2147483647;
CREATE VIEW miner_rule_history AS 
            SELECT s.name AS ruleset, v.number AS version, v.created_at, r.id AS rule_id,
                (SELECT items FROM miner_store_itemsets WHERE id = r.antecedent_id) AS antecedent, (SELECT items FROM miner_store_itemsets WHERE id = r.consequent_id) AS consequent,
                (SELECT group_concat(value, ', ') FROM (SELECT coalesce(i.label, i.item) AS value FROM miner_store_itemset_items x JOIN miner_store_items i ON i.id = x.item_id WHERE x.itemset_id = r.antecedent_id ORDER BY i.item)) AS antecedent_label, (SELECT group_concat(value, ', ') FROM (SELECT coalesce(i.label, i.item) AS value FROM miner_store_itemset_items x JOIN miner_store_items i ON i.id = x.item_id WHERE x.itemset_id = r.consequent_id ORDER BY i.item)) AS consequent_label,
                (SELECT size FROM miner_store_itemsets WHERE id = r.antecedent_id) AS antecedent_size, (SELECT size FROM miner_store_itemsets WHERE id = r.consequent_id) AS consequent_size,
                m.support_count,
m.antecedent_count,
m.consequent_count,
v.basket_count,
CAST(m.support_count AS DOUBLE PRECISION) / NULLIF(CAST(v.basket_count AS DOUBLE PRECISION), 0) AS support,
CAST(m.support_count AS DOUBLE PRECISION) / NULLIF(CAST(m.antecedent_count AS DOUBLE PRECISION), 0) AS confidence,
CAST(m.support_count AS DOUBLE PRECISION) * CAST(v.basket_count AS DOUBLE PRECISION) / NULLIF(CAST(m.antecedent_count AS DOUBLE PRECISION) * CAST(m.consequent_count AS DOUBLE PRECISION), 0) AS lift,
(CAST(m.support_count AS DOUBLE PRECISION) * CAST(v.basket_count AS DOUBLE PRECISION) - CAST(m.antecedent_count AS DOUBLE PRECISION) * CAST(m.consequent_count AS DOUBLE PRECISION)) / NULLIF(CAST(v.basket_count AS DOUBLE PRECISION) * CAST(v.basket_count AS DOUBLE PRECISION), 0) AS leverage,
CASE WHEN v.later IS NULL THEN CAST(m.antecedent_count AS DOUBLE PRECISION) * (CAST(v.basket_count AS DOUBLE PRECISION) - CAST(m.consequent_count AS DOUBLE PRECISION)) / NULLIF(CAST(v.basket_count AS DOUBLE PRECISION) * (CAST(m.antecedent_count AS DOUBLE PRECISION) - CAST(m.support_count AS DOUBLE PRECISION)), 0) END AS conviction,
(CAST(m.support_count AS DOUBLE PRECISION) * CAST(v.basket_count AS DOUBLE PRECISION) - CAST(m.antecedent_count AS DOUBLE PRECISION) * CAST(m.consequent_count AS DOUBLE PRECISION)) / NULLIF(CAST(v.basket_count AS DOUBLE PRECISION), 0) AS excess_baskets,
CASE WHEN v.later IS NULL THEN CAST(m.support_count AS DOUBLE PRECISION) / NULLIF(CAST(m.antecedent_count AS DOUBLE PRECISION) + CAST(m.consequent_count AS DOUBLE PRECISION) - CAST(m.support_count AS DOUBLE PRECISION), 0) END AS jaccard,
CASE WHEN v.later IS NULL THEN CAST(m.support_count AS DOUBLE PRECISION) * (CAST(m.antecedent_count AS DOUBLE PRECISION) + CAST(m.consequent_count AS DOUBLE PRECISION)) / NULLIF(2 * CAST(m.antecedent_count AS DOUBLE PRECISION) * CAST(m.consequent_count AS DOUBLE PRECISION), 0) END AS kulczynski,
CASE WHEN v.later IS NULL THEN abs(CAST(m.antecedent_count AS DOUBLE PRECISION) - CAST(m.consequent_count AS DOUBLE PRECISION)) / NULLIF(CAST(m.antecedent_count AS DOUBLE PRECISION) + CAST(m.consequent_count AS DOUBLE PRECISION) - CAST(m.support_count AS DOUBLE PRECISION), 0) END AS imbalance,
CASE WHEN v.later IS NULL THEN CAST(m.support_count AS DOUBLE PRECISION) / NULLIF(CASE WHEN CAST(m.antecedent_count AS DOUBLE PRECISION) > CAST(m.consequent_count AS DOUBLE PRECISION) THEN CAST(m.antecedent_count AS DOUBLE PRECISION) ELSE CAST(m.consequent_count AS DOUBLE PRECISION) END, 0) END AS all_confidence,
CASE WHEN v.later IS NULL THEN (CAST(m.support_count AS DOUBLE PRECISION) * CAST(v.basket_count AS DOUBLE PRECISION) - CAST(m.antecedent_count AS DOUBLE PRECISION) * CAST(m.consequent_count AS DOUBLE PRECISION)) / NULLIF(CAST(m.antecedent_count AS DOUBLE PRECISION) * (CAST(v.basket_count AS DOUBLE PRECISION) - CAST(m.consequent_count AS DOUBLE PRECISION)), 0) END AS certainty,
CASE WHEN v.later IS NULL THEN (CAST(m.support_count AS DOUBLE PRECISION) * CAST(v.basket_count AS DOUBLE PRECISION) - CAST(m.antecedent_count AS DOUBLE PRECISION) * CAST(m.consequent_count AS DOUBLE PRECISION)) / NULLIF(CAST(m.antecedent_count AS DOUBLE PRECISION) * CAST(v.basket_count AS DOUBLE PRECISION), 0) END AS added_value,
CASE WHEN v.later IS NULL THEN (CAST(m.support_count AS DOUBLE PRECISION) * CAST(v.basket_count AS DOUBLE PRECISION) - CAST(m.antecedent_count AS DOUBLE PRECISION) * CAST(m.consequent_count AS DOUBLE PRECISION)) / NULLIF(CASE WHEN (CAST(m.support_count AS DOUBLE PRECISION) * CAST(v.basket_count AS DOUBLE PRECISION) - CAST(m.antecedent_count AS DOUBLE PRECISION) * CAST(m.consequent_count AS DOUBLE PRECISION)) > 0 THEN CAST(m.support_count AS DOUBLE PRECISION) * (CAST(v.basket_count AS DOUBLE PRECISION) - CAST(m.antecedent_count AS DOUBLE PRECISION)) ELSE CAST(m.antecedent_count AS DOUBLE PRECISION) * (CAST(m.consequent_count AS DOUBLE PRECISION) - CAST(m.support_count AS DOUBLE PRECISION)) END, 0) END AS zhang,
CASE WHEN v.later IS NULL THEN CAST(m.support_count AS DOUBLE PRECISION) * (CAST(v.basket_count AS DOUBLE PRECISION) - CAST(m.antecedent_count AS DOUBLE PRECISION) - CAST(m.consequent_count AS DOUBLE PRECISION) + CAST(m.support_count AS DOUBLE PRECISION)) / NULLIF((CAST(m.antecedent_count AS DOUBLE PRECISION) - CAST(m.support_count AS DOUBLE PRECISION)) * (CAST(m.consequent_count AS DOUBLE PRECISION) - CAST(m.support_count AS DOUBLE PRECISION)), 0) END AS odds_ratio,
CASE WHEN v.later IS NULL THEN CAST(v.basket_count AS DOUBLE PRECISION) * (CAST(m.support_count AS DOUBLE PRECISION) * CAST(v.basket_count AS DOUBLE PRECISION) - CAST(m.antecedent_count AS DOUBLE PRECISION) * CAST(m.consequent_count AS DOUBLE PRECISION)) * (CAST(m.support_count AS DOUBLE PRECISION) * CAST(v.basket_count AS DOUBLE PRECISION) - CAST(m.antecedent_count AS DOUBLE PRECISION) * CAST(m.consequent_count AS DOUBLE PRECISION)) / NULLIF(CAST(m.antecedent_count AS DOUBLE PRECISION) * CAST(m.consequent_count AS DOUBLE PRECISION) * (CAST(v.basket_count AS DOUBLE PRECISION) - CAST(m.antecedent_count AS DOUBLE PRECISION)) * (CAST(v.basket_count AS DOUBLE PRECISION) - CAST(m.consequent_count AS DOUBLE PRECISION)), 0) END AS chi_squared,
                ((m.antecedent_value + m.consequent_value) / 10000.0) AS value,
                (m.antecedent_value / 10000.0) AS antecedent_value,
                (m.consequent_value / 10000.0) AS consequent_value,
                s.segment, v.later
            FROM miner_store_rulesets s
            JOIN miner_store_versions v ON v.ruleset_id = s.id
            JOIN miner_store_version_rules m NOT INDEXED ON likelihood(m.version_id = +v.id, 0.1)
            JOIN miner_store_rules r ON r.id = m.rule_id WHERE likelihood(s.id > 0, 0.0001);
CREATE VIEW miner_rules AS 
            SELECT s.name AS ruleset, v.number AS version, v.created_at, r.id AS rule_id,
                (SELECT items FROM miner_store_itemsets WHERE id = r.antecedent_id) AS antecedent, (SELECT items FROM miner_store_itemsets WHERE id = r.consequent_id) AS consequent,
                (SELECT group_concat(value, ', ') FROM (SELECT coalesce(i.label, i.item) AS value FROM miner_store_itemset_items x JOIN miner_store_items i ON i.id = x.item_id WHERE x.itemset_id = r.antecedent_id ORDER BY i.item)) AS antecedent_label, (SELECT group_concat(value, ', ') FROM (SELECT coalesce(i.label, i.item) AS value FROM miner_store_itemset_items x JOIN miner_store_items i ON i.id = x.item_id WHERE x.itemset_id = r.consequent_id ORDER BY i.item)) AS consequent_label,
                (SELECT size FROM miner_store_itemsets WHERE id = r.antecedent_id) AS antecedent_size, (SELECT size FROM miner_store_itemsets WHERE id = r.consequent_id) AS consequent_size,
                m.support_count,
m.antecedent_count,
m.consequent_count,
v.basket_count,
CAST(m.support_count AS DOUBLE PRECISION) / NULLIF(CAST(v.basket_count AS DOUBLE PRECISION), 0) AS support,
CAST(m.support_count AS DOUBLE PRECISION) / NULLIF(CAST(m.antecedent_count AS DOUBLE PRECISION), 0) AS confidence,
CAST(m.support_count AS DOUBLE PRECISION) * CAST(v.basket_count AS DOUBLE PRECISION) / NULLIF(CAST(m.antecedent_count AS DOUBLE PRECISION) * CAST(m.consequent_count AS DOUBLE PRECISION), 0) AS lift,
(CAST(m.support_count AS DOUBLE PRECISION) * CAST(v.basket_count AS DOUBLE PRECISION) - CAST(m.antecedent_count AS DOUBLE PRECISION) * CAST(m.consequent_count AS DOUBLE PRECISION)) / NULLIF(CAST(v.basket_count AS DOUBLE PRECISION) * CAST(v.basket_count AS DOUBLE PRECISION), 0) AS leverage,
CASE WHEN v.later IS NULL THEN CAST(m.antecedent_count AS DOUBLE PRECISION) * (CAST(v.basket_count AS DOUBLE PRECISION) - CAST(m.consequent_count AS DOUBLE PRECISION)) / NULLIF(CAST(v.basket_count AS DOUBLE PRECISION) * (CAST(m.antecedent_count AS DOUBLE PRECISION) - CAST(m.support_count AS DOUBLE PRECISION)), 0) END AS conviction,
(CAST(m.support_count AS DOUBLE PRECISION) * CAST(v.basket_count AS DOUBLE PRECISION) - CAST(m.antecedent_count AS DOUBLE PRECISION) * CAST(m.consequent_count AS DOUBLE PRECISION)) / NULLIF(CAST(v.basket_count AS DOUBLE PRECISION), 0) AS excess_baskets,
CASE WHEN v.later IS NULL THEN CAST(m.support_count AS DOUBLE PRECISION) / NULLIF(CAST(m.antecedent_count AS DOUBLE PRECISION) + CAST(m.consequent_count AS DOUBLE PRECISION) - CAST(m.support_count AS DOUBLE PRECISION), 0) END AS jaccard,
CASE WHEN v.later IS NULL THEN CAST(m.support_count AS DOUBLE PRECISION) * (CAST(m.antecedent_count AS DOUBLE PRECISION) + CAST(m.consequent_count AS DOUBLE PRECISION)) / NULLIF(2 * CAST(m.antecedent_count AS DOUBLE PRECISION) * CAST(m.consequent_count AS DOUBLE PRECISION), 0) END AS kulczynski,
CASE WHEN v.later IS NULL THEN abs(CAST(m.antecedent_count AS DOUBLE PRECISION) - CAST(m.consequent_count AS DOUBLE PRECISION)) / NULLIF(CAST(m.antecedent_count AS DOUBLE PRECISION) + CAST(m.consequent_count AS DOUBLE PRECISION) - CAST(m.support_count AS DOUBLE PRECISION), 0) END AS imbalance,
CASE WHEN v.later IS NULL THEN CAST(m.support_count AS DOUBLE PRECISION) / NULLIF(CASE WHEN CAST(m.antecedent_count AS DOUBLE PRECISION) > CAST(m.consequent_count AS DOUBLE PRECISION) THEN CAST(m.antecedent_count AS DOUBLE PRECISION) ELSE CAST(m.consequent_count AS DOUBLE PRECISION) END, 0) END AS all_confidence,
CASE WHEN v.later IS NULL THEN (CAST(m.support_count AS DOUBLE PRECISION) * CAST(v.basket_count AS DOUBLE PRECISION) - CAST(m.antecedent_count AS DOUBLE PRECISION) * CAST(m.consequent_count AS DOUBLE PRECISION)) / NULLIF(CAST(m.antecedent_count AS DOUBLE PRECISION) * (CAST(v.basket_count AS DOUBLE PRECISION) - CAST(m.consequent_count AS DOUBLE PRECISION)), 0) END AS certainty,
CASE WHEN v.later IS NULL THEN (CAST(m.support_count AS DOUBLE PRECISION) * CAST(v.basket_count AS DOUBLE PRECISION) - CAST(m.antecedent_count AS DOUBLE PRECISION) * CAST(m.consequent_count AS DOUBLE PRECISION)) / NULLIF(CAST(m.antecedent_count AS DOUBLE PRECISION) * CAST(v.basket_count AS DOUBLE PRECISION), 0) END AS added_value,
CASE WHEN v.later IS NULL THEN (CAST(m.support_count AS DOUBLE PRECISION) * CAST(v.basket_count AS DOUBLE PRECISION) - CAST(m.antecedent_count AS DOUBLE PRECISION) * CAST(m.consequent_count AS DOUBLE PRECISION)) / NULLIF(CASE WHEN (CAST(m.support_count AS DOUBLE PRECISION) * CAST(v.basket_count AS DOUBLE PRECISION) - CAST(m.antecedent_count AS DOUBLE PRECISION) * CAST(m.consequent_count AS DOUBLE PRECISION)) > 0 THEN CAST(m.support_count AS DOUBLE PRECISION) * (CAST(v.basket_count AS DOUBLE PRECISION) - CAST(m.antecedent_count AS DOUBLE PRECISION)) ELSE CAST(m.antecedent_count AS DOUBLE PRECISION) * (CAST(m.consequent_count AS DOUBLE PRECISION) - CAST(m.support_count AS DOUBLE PRECISION)) END, 0) END AS zhang,
CASE WHEN v.later IS NULL THEN CAST(m.support_count AS DOUBLE PRECISION) * (CAST(v.basket_count AS DOUBLE PRECISION) - CAST(m.antecedent_count AS DOUBLE PRECISION) - CAST(m.consequent_count AS DOUBLE PRECISION) + CAST(m.support_count AS DOUBLE PRECISION)) / NULLIF((CAST(m.antecedent_count AS DOUBLE PRECISION) - CAST(m.support_count AS DOUBLE PRECISION)) * (CAST(m.consequent_count AS DOUBLE PRECISION) - CAST(m.support_count AS DOUBLE PRECISION)), 0) END AS odds_ratio,
CASE WHEN v.later IS NULL THEN CAST(v.basket_count AS DOUBLE PRECISION) * (CAST(m.support_count AS DOUBLE PRECISION) * CAST(v.basket_count AS DOUBLE PRECISION) - CAST(m.antecedent_count AS DOUBLE PRECISION) * CAST(m.consequent_count AS DOUBLE PRECISION)) * (CAST(m.support_count AS DOUBLE PRECISION) * CAST(v.basket_count AS DOUBLE PRECISION) - CAST(m.antecedent_count AS DOUBLE PRECISION) * CAST(m.consequent_count AS DOUBLE PRECISION)) / NULLIF(CAST(m.antecedent_count AS DOUBLE PRECISION) * CAST(m.consequent_count AS DOUBLE PRECISION) * (CAST(v.basket_count AS DOUBLE PRECISION) - CAST(m.antecedent_count AS DOUBLE PRECISION)) * (CAST(v.basket_count AS DOUBLE PRECISION) - CAST(m.consequent_count AS DOUBLE PRECISION)), 0) END AS chi_squared,
                ((m.antecedent_value + m.consequent_value) / 10000.0) AS value,
                (m.antecedent_value / 10000.0) AS antecedent_value,
                (m.consequent_value / 10000.0) AS consequent_value,
                s.segment, v.later
            FROM miner_store_rulesets s
            JOIN miner_store_versions v ON v.id = s.latest_version_id
            JOIN miner_store_version_rules m NOT INDEXED ON likelihood(m.version_id = +v.id, 0.1)
            JOIN miner_store_rules r ON r.id = m.rule_id WHERE likelihood(s.id > 0, 0.0001);
CREATE VIEW miner_itemsets AS 
            SELECT s.name AS ruleset, v.number AS version, t.id AS itemset_id, t.items, (SELECT group_concat(value, ', ') FROM (SELECT coalesce(i.label, i.item) AS value FROM miner_store_itemset_items x JOIN miner_store_items i ON i.id = x.item_id WHERE x.itemset_id = t.id ORDER BY i.item)) AS labels,
                t.size, m.support_count, v.basket_count,
                CAST(m.support_count AS DOUBLE PRECISION) / v.basket_count AS support,
                (m.value / 10000.0) AS value, s.segment
            FROM miner_store_rulesets s
            JOIN miner_store_versions v ON v.id = s.latest_version_id
            JOIN miner_store_version_itemsets m NOT INDEXED ON likelihood(m.version_id = +v.id, 0.1)
            JOIN miner_store_itemsets t ON t.id = m.itemset_id WHERE likelihood(s.id > 0, 0.0001);
CREATE VIEW miner_versions AS 
            SELECT d.name AS dataset, s.name AS ruleset, v.number AS version, v.created_at, v.basket_count,
                v.itemset_count, v.rule_count, v.method, v.changes_found_by, v.verified,
                v.baskets_added, v.baskets_removed, CAST(v.settings AS TEXT) AS settings,
                (SELECT group_concat(value, ', ') FROM (SELECT t.tag AS value FROM miner_store_tags t WHERE t.version_id = v.id ORDER BY t.tag)) AS tags,
                s.segment, v.later
            FROM miner_store_versions v
            JOIN miner_store_rulesets s ON s.id = v.ruleset_id
            JOIN miner_store_datasets d ON d.id = s.dataset_id;
CREATE VIEW miner_recommendations AS
            SELECT l.name, s.name AS ruleset, l.version, p."key", p.place, i.item, coalesce(i.label, i.item) AS label,
                o.rule_id, o.confidence, o.lift
            FROM miner_store_lists l
            JOIN miner_store_rulesets s ON s.id = l.ruleset_id
            JOIN miner_store_list_places p ON p.list_id = l.id
            JOIN miner_store_list_offers o ON o.list_id = p.list_id AND o.offer = p.offer
            JOIN miner_store_items i ON i.id = o.item_id;
CREATE VIEW miner_rule_items AS 
            SELECT r.id AS rule_id,
                CASE WHEN x.itemset_id = r.antecedent_id THEN 'antecedent' ELSE 'consequent' END AS side,
                i.item, coalesce(i.label, i.item) AS label
            FROM miner_store_rules r
            JOIN miner_store_itemset_items x ON x.itemset_id = r.antecedent_id OR x.itemset_id = r.consequent_id
            JOIN miner_store_items i ON i.id = x.item_id AND unlikely(i.id > 0)
            WHERE NOT EXISTS (SELECT 1 FROM miner_store_versions v WHERE v.id = r.added_by AND v.ruleset_id < 0);
CREATE VIEW miner_itemset_items AS 
            SELECT x.itemset_id, i.item, coalesce(i.label, i.item) AS label
            FROM miner_store_itemset_items x JOIN miner_store_items i ON i.id = x.item_id AND unlikely(i.id > 0)
            WHERE NOT EXISTS (
                SELECT 1 FROM miner_store_versions v CROSS JOIN miner_store_itemsets t
                WHERE v.ruleset_id = -i.dataset_id AND t.id = x.itemset_id AND t.added_by = v.id);
CREATE TRIGGER "miner_track_1_0_after_insert" AFTER INSERT ON "sales" BEGIN INSERT INTO miner_store_change_log (dataset_id, key_0) SELECT 1, NEW."basket" WHERE NEW."basket" IS NOT NULL; END;
CREATE TRIGGER "miner_track_1_0_after_delete" AFTER DELETE ON "sales" BEGIN INSERT INTO miner_store_change_log (dataset_id, key_0) SELECT 1, OLD."basket" WHERE OLD."basket" IS NOT NULL; END;
CREATE TRIGGER "miner_track_1_0_after_update" AFTER UPDATE ON "sales" BEGIN INSERT INTO miner_store_change_log (dataset_id, key_0) SELECT 1, OLD."basket" WHERE OLD."basket" IS NOT NULL; INSERT INTO miner_store_change_log (dataset_id, key_0) SELECT 1, NEW."basket" WHERE NEW."basket" IS NOT NULL; END;
CREATE TRIGGER "miner_track_1_0_before_insert" BEFORE INSERT ON "sales" BEGIN INSERT INTO miner_store_change_log (dataset_id, key_0) SELECT 1, "sales"."basket" FROM "sales" WHERE "sales"._rowid_ = NEW._rowid_ AND "sales"."basket" IS NOT NULL; END;
CREATE TRIGGER "miner_track_1_0_before_update" BEFORE UPDATE ON "sales" BEGIN INSERT INTO miner_store_change_log (dataset_id, key_0) SELECT 1, "sales"."basket" FROM "sales" WHERE "sales"._rowid_ = NEW._rowid_ AND "sales"."basket" IS NOT NULL; END;
CREATE TRIGGER "miner_track_3_0_after_insert" AFTER INSERT ON "sales" BEGIN INSERT INTO miner_store_change_log (dataset_id, key_0) SELECT 3, NEW."basket" WHERE NEW."basket" IS NOT NULL; END;
CREATE TRIGGER "miner_track_3_0_after_delete" AFTER DELETE ON "sales" BEGIN INSERT INTO miner_store_change_log (dataset_id, key_0) SELECT 3, OLD."basket" WHERE OLD."basket" IS NOT NULL; END;
CREATE TRIGGER "miner_track_3_0_after_update" AFTER UPDATE ON "sales" BEGIN INSERT INTO miner_store_change_log (dataset_id, key_0) SELECT 3, OLD."basket" WHERE OLD."basket" IS NOT NULL; INSERT INTO miner_store_change_log (dataset_id, key_0) SELECT 3, NEW."basket" WHERE NEW."basket" IS NOT NULL; END;
CREATE TRIGGER "miner_track_3_0_before_insert" BEFORE INSERT ON "sales" BEGIN INSERT INTO miner_store_change_log (dataset_id, key_0) SELECT 3, "sales"."basket" FROM "sales" WHERE "sales"._rowid_ = NEW._rowid_ AND "sales"."basket" IS NOT NULL; END;
CREATE TRIGGER "miner_track_3_0_before_update" BEFORE UPDATE ON "sales" BEGIN INSERT INTO miner_store_change_log (dataset_id, key_0) SELECT 3, "sales"."basket" FROM "sales" WHERE "sales"._rowid_ = NEW._rowid_ AND "sales"."basket" IS NOT NULL; END;
COMMIT;
