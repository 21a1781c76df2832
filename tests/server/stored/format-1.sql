BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE events (
	room_id BIGINT NOT NULL, 
	seq INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (room_id, seq), 
	FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE
);
INSERT INTO "events" VALUES(1887436800000637168,0,'{"at":1800000000000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false}');
INSERT INTO "events" VALUES(1887436800000637168,1,'{"at":1800000000000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436800000637168,2,'{"at":1800000000000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436800000637168,3,'{"at":1800000000000,"act":[0,"act-0"],"type":"left","seat":1}');
INSERT INTO "events" VALUES(1887436800000637168,4,'{"at":1800000000000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436800000637168,5,'{"at":1800000000000,"act":[0,"act-1"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436800000637168,6,'{"at":1800000000000,"act":[1,"act-2"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436800000637168,7,'{"at":1800000000000,"act":null,"type":"started","deal":{"secrets":[[8,7,2,3],[3,7,9,1]],"first":0}}');
INSERT INTO "events" VALUES(1887436800000637168,8,'{"at":1800000000000,"act":[0,"act-3"],"type":"acted","seat":0,"action":{"type":"draft","digits":[1,5,6,8]}}');
INSERT INTO "events" VALUES(1887436800000637168,9,'{"at":1800000000000,"act":[0,"act-4"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436800000637168,10,'{"at":1800000000000,"act":[1,"act-5"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436800000637168,11,'{"at":1800000000000,"act":[0,"act-6"],"type":"acted","seat":0,"action":{"type":"ask","mine":"C","theirs":"A"}}');
INSERT INTO "events" VALUES(1887436800000637168,12,'{"at":1800000120000,"act":null,"type":"timed_out","seat":1}');
INSERT INTO "events" VALUES(1887436800000637168,13,'{"at":1800000120000,"act":[0,"act-7"],"type":"acted","seat":0,"action":{"type":"guess","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436800000637168,14,'{"at":1800000120000,"act":[0,"act-8"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436800000637168,15,'{"at":1800000120000,"act":[1,"act-9"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436800000637168,16,'{"at":1800000120000,"act":null,"type":"started","deal":{"secrets":[[5,2,7,6],[8,7,3,2]],"first":0}}');
INSERT INTO "events" VALUES(1887436800000637168,17,'{"at":1800000120000,"act":[0,"act-10"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436800000637168,18,'{"at":1800000120000,"act":[1,"act-11"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436800000637168,19,'{"at":1800000120000,"act":[0,"last"],"type":"acted","seat":0,"action":{"type":"ask","mine":"AD","theirs":"BC"}}');
INSERT INTO "events" VALUES(1887436925829574802,0,'{"at":1800000120000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":true,"guided":false}');
INSERT INTO "events" VALUES(1887436925829574802,1,'{"at":1800000120000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436925829574802,2,'{"at":1800000120000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436925829574802,3,'{"at":1800000120000,"act":null,"type":"started","deal":{"secrets":[[1,8,7,4],[8,4,5,3]],"first":0}}');
INSERT INTO "events" VALUES(1887436925829574802,4,'{"at":1800000120000,"act":null,"type":"rekeyed","seat":0}');
INSERT INTO "events" VALUES(1887436925829574802,5,'{"at":1800000120000,"act":[0,"act-12"],"type":"handed","seat":0}');
INSERT INTO "events" VALUES(1887436925829574802,6,'{"at":1800000120000,"act":[0,"act-13"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436925829574802,7,'{"at":1800000120000,"act":null,"type":"handed","seat":null}');
INSERT INTO "events" VALUES(1887436925829744863,0,'{"at":1800000120000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":null,"turn_seconds":null,"helper":true},"hot_seat":false,"guided":true}');
INSERT INTO "events" VALUES(1887436925829744863,1,'{"at":1800000120000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436925829744863,2,'{"at":1800000120000,"act":null,"type":"joined","seat":1,"bot":"easy"}');
INSERT INTO "events" VALUES(1887436925829744863,3,'{"at":1800000120000,"act":null,"type":"started","deal":{"secrets":[[6,5,9,0],[7,2,6,5]],"first":0}}');
INSERT INTO "events" VALUES(1887436925829744863,4,'{"at":1800000120000,"act":null,"type":"acted","seat":1,"action":{"type":"lock","digits":[3,4,5,8]}}');
INSERT INTO "events" VALUES(1887436800000637168,20,'{"at":1800003720000,"act":null,"type":"extended","deadline":1800003750000}');
CREATE TABLE rooms (
	id INTEGER NOT NULL, 
	code TEXT NOT NULL, 
	status TEXT NOT NULL, 
	deadline BIGINT, 
	updated_at BIGINT NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (code)
);
INSERT INTO "rooms" VALUES(1887436800000637168,'MM936P','playing',1800003750000,1800003720000);
INSERT INTO "rooms" VALUES(1887436925829574802,'9XCNC8','playing',NULL,1800000120000);
INSERT INTO "rooms" VALUES(1887436925829744863,'D5M4E8','playing',NULL,1800000120000);
CREATE TABLE seats (
	room_id BIGINT NOT NULL, 
	seat INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	token_hash TEXT, 
	link_hash TEXT, 
	link_expires_at BIGINT, 
	PRIMARY KEY (room_id, seat), 
	FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "seats" VALUES(1887436800000637168,0,'Ana','4ec5bccb46ddb6961893e56d4357303e5a63bf5fe9522b6d2f3c3374eae8166c',NULL,NULL);
INSERT INTO "seats" VALUES(1887436800000637168,1,'김민준','63b754a340175ac4687a450aa55c4184ef07dadec95fd794799972bea311f147',NULL,NULL);
INSERT INTO "seats" VALUES(1887436925829574802,0,'Ana','2b24f00c784030ed3b5b2c42ff8a737705ee77c8a2297b8aab36f3ded997c235','d71a5e64fde92682f86048adcb963767f4550a706fc5c93287709eec16a1fbf5',1800001020000);
INSERT INTO "seats" VALUES(1887436925829574802,1,'Sam','2b24f00c784030ed3b5b2c42ff8a737705ee77c8a2297b8aab36f3ded997c235',NULL,NULL);
INSERT INTO "seats" VALUES(1887436925829744863,0,'Ana','2b24f00c784030ed3b5b2c42ff8a737705ee77c8a2297b8aab36f3ded997c235',NULL,NULL);
INSERT INTO "seats" VALUES(1887436925829744863,1,'Easy bot',NULL,NULL,NULL);
CREATE INDEX ix_rooms_status ON rooms (status);
CREATE INDEX ix_seats_token_hash ON seats (token_hash);
COMMIT;
