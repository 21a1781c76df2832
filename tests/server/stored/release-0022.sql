BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0022');
CREATE TABLE blocks (
	player_id TEXT NOT NULL, 
	blocked_id TEXT NOT NULL, 
	PRIMARY KEY (player_id, blocked_id)
);
CREATE TABLE boards (
	night_id INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	first_id INTEGER NOT NULL, 
	second_id INTEGER NOT NULL, 
	pinned BOOLEAN NOT NULL, 
	room_code TEXT, 
	result TEXT, 
	played BOOLEAN NOT NULL, 
	corrected BOOLEAN NOT NULL, walkover BOOLEAN DEFAULT 0 NOT NULL, corrected_winners INTEGER, 
	PRIMARY KEY (night_id, round, number), 
	FOREIGN KEY(night_id) REFERENCES nights (id), 
	FOREIGN KEY(first_id) REFERENCES members (id), 
	FOREIGN KEY(second_id) REFERENCES members (id)
);
INSERT INTO "boards" VALUES(1,1,1,1,2,0,'2M6ANW','second',1,1,0,2);
INSERT INTO "boards" VALUES(1,1,2,3,4,0,'W3DAYM','first',1,0,0,NULL);
INSERT INTO "boards" VALUES(2,1,1,1,5,0,'4XJXJ5','first_by_forfeit',0,0,0,NULL);
INSERT INTO "boards" VALUES(2,1,2,2,6,0,'36EK48','first_by_forfeit',0,0,0,NULL);
INSERT INTO "boards" VALUES(2,2,1,2,1,0,'C7AK7W',NULL,0,0,0,NULL);
CREATE TABLE claims (
	player_id TEXT NOT NULL, 
	member_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	at BIGINT NOT NULL, refused BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (player_id), 
	FOREIGN KEY(member_id) REFERENCES members (id), 
	UNIQUE (number)
);
CREATE TABLE club (
	id INTEGER NOT NULL, 
	name TEXT, 
	address TEXT, 
	version BIGINT NOT NULL, 
	seats_version BIGINT NOT NULL, local_address TEXT, chosen_address TEXT, time_zone TEXT, members_only BOOLEAN DEFAULT 0 NOT NULL, language TEXT, backup_series TEXT, restored BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "club" VALUES(1,'Thursday Scales',NULL,32,3,NULL,NULL,NULL,1,NULL,'110ea489',0);
CREATE TABLE costly_turns (
	room_id BIGINT NOT NULL, 
	seat INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	turn INTEGER NOT NULL, 
	ended_at BIGINT NOT NULL, 
	reason TEXT NOT NULL, 
	due_at BIGINT, 
	answer TEXT, 
	PRIMARY KEY (room_id, seat, number, turn), 
	FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "costly_turns" VALUES(1887436831457558524,1,1,2,1800000030000,'known',1800086430000,'A-C');
INSERT INTO "costly_turns" VALUES(1887436831457558524,1,1,4,1800000030000,'ruled-out',0,NULL);
CREATE TABLE deals (
	game TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	deal TEXT NOT NULL, 
	PRIMARY KEY (game, "key")
);
INSERT INTO "deals" VALUES('daily','2027-01-15','{"secret":[4,2,8,6],"solution":[9,4,7,0],"first":0}');
CREATE TABLE devices (
	token_hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	browser TEXT, 
	system TEXT, 
	last_seen BIGINT, 
	PRIMARY KEY (token_hash)
);
INSERT INTO "devices" VALUES('12736e90bba433fcb90ba369428ee9b235b933efc56214b559b717516e2315b6','12736e90bba433fcb90ba369428ee9b2',NULL,NULL,1800000030000);
INSERT INTO "devices" VALUES('e925489a092ec233149fea29804074b7251e3cd710167415077311cb8761053d','e925489a092ec233149fea29804074b7',NULL,NULL,1800000030000);
INSERT INTO "devices" VALUES('35f9d3fef2b0428cb726419513f86e99d478483a1fab3cb3e8d6f961a68b5e6f','35f9d3fef2b0428cb726419513f86e99',NULL,NULL,1800000030000);
INSERT INTO "devices" VALUES('2ee37a35242f96bf7af6948afb19fc64b3168684cbb015242b56191fd02c01b4','2ee37a35242f96bf7af6948afb19fc64',NULL,NULL,1800000030000);
INSERT INTO "devices" VALUES('20181a9e14d75730cee405027161188c2c11777cc196c6e0e56b2399e728f60e','0a8c629080db824a635296bfe53cb248',NULL,NULL,NULL);
INSERT INTO "devices" VALUES('fd6972014f40ccd570554bae45929faaf61d5b8d66c6ce0850c100009fc97715','e925489a092ec233149fea29804074b7',NULL,NULL,1800000030000);
INSERT INTO "devices" VALUES('10e81128429b73e5ed222c2d33e07d3f7e1a951cec26705fb45379e99b553df2','10e81128429b73e5ed222c2d33e07d3f',NULL,NULL,1800000030000);
INSERT INTO "devices" VALUES('93e3a7560e4e1f6f6f930882408aed6682fd35eb5ff31d577d3d8b3ca82ad9d2','93e3a7560e4e1f6f6f930882408aed66',NULL,NULL,1800000030000);
CREATE TABLE dropped_members (
	uid TEXT NOT NULL, 
	removed BOOLEAN NOT NULL, 
	player_id TEXT, 
	PRIMARY KEY (uid)
);
CREATE TABLE entries (
	night_id INTEGER NOT NULL, 
	member_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	status TEXT NOT NULL, no_phone BOOLEAN DEFAULT 0 NOT NULL, seed INTEGER, place INTEGER, struck_off BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (night_id, member_id), 
	FOREIGN KEY(night_id) REFERENCES nights (id), 
	FOREIGN KEY(member_id) REFERENCES members (id)
);
INSERT INTO "entries" VALUES(1,1,1,'in',0,NULL,3,0);
INSERT INTO "entries" VALUES(1,2,2,'in',0,NULL,1,0);
INSERT INTO "entries" VALUES(1,3,3,'in',0,NULL,1,0);
INSERT INTO "entries" VALUES(1,4,4,'in',0,NULL,3,0);
INSERT INTO "entries" VALUES(2,1,1,'in',0,NULL,NULL,0);
INSERT INTO "entries" VALUES(2,2,2,'in',0,NULL,NULL,0);
INSERT INTO "entries" VALUES(2,5,3,'withdrawn',0,NULL,NULL,1);
INSERT INTO "entries" VALUES(2,6,4,'withdrawn',0,NULL,NULL,1);
CREATE TABLE erasures (
	subject TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	pending BOOLEAN NOT NULL, 
	PRIMARY KEY (subject)
);
INSERT INTO "erasures" VALUES('093ba826b92566b0a1b1b495365e492f','member',0);
INSERT INTO "erasures" VALUES('52a1ee8f4b73bc267c3b7d0673079449','member',0);
INSERT INTO "erasures" VALUES('305b3fb9485d856ee476fb06a3bda075','member',0);
CREATE TABLE events (
	room_id BIGINT NOT NULL, 
	seq INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (room_id, seq), 
	FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE
);
INSERT INTO "events" VALUES(1887436800000355113,0,'{"at":1800000000000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":null,"turn_seconds":null,"helper":true},"hot_seat":false,"guided":false,"challenge":false,"booking":null,"deal":null}');
INSERT INTO "events" VALUES(1887436800000355113,1,'{"at":1800000000000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436800000355113,2,'{"at":1800000000000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436800000355113,3,'{"at":1800000000000,"act":[0,"act-0"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436800000355113,4,'{"at":1800000000000,"act":[1,"act-1"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436800000355113,5,'{"at":1800000000000,"act":null,"type":"started","deal":{"secrets":[[7,3,1,9],[6,9,1,4]],"first":0}}');
INSERT INTO "events" VALUES(1887436800000355113,6,'{"at":1800000000000,"act":[0,"act-2"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436800000355113,7,'{"at":1800000000000,"act":[1,"act-3"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436800000355113,8,'{"at":1800000000000,"act":[0,"act-4"],"type":"acted","seat":0,"action":{"type":"ask","mine":"A","theirs":"A"}}');
INSERT INTO "events" VALUES(1887436800000355113,9,'{"at":1800000000000,"act":[1,"act-5"],"type":"acted","seat":1,"action":{"type":"resign"}}');
INSERT INTO "events" VALUES(1887436800000355113,10,'{"at":1800000000000,"act":[0,"act-6"],"type":"options_changed","options":{"setup_seconds":null,"turn_seconds":null,"helper":false}}');
INSERT INTO "events" VALUES(1887436800000355113,11,'{"at":1800000000000,"act":[0,"act-7"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436800000355113,12,'{"at":1800000000000,"act":[1,"act-8"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436800000355113,13,'{"at":1800000000000,"act":null,"type":"started","deal":{"secrets":[[6,5,2,7],[5,8,4,3]],"first":0}}');
INSERT INTO "events" VALUES(1887436800000355113,14,'{"at":1800000000000,"act":[0,"act-9"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436800000355113,15,'{"at":1800000000000,"act":[1,"act-10"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436800000355113,16,'{"at":1800000000000,"act":[0,"act-11"],"type":"acted","seat":0,"action":{"type":"ask","mine":"AD","theirs":"BC"}}');
INSERT INTO "events" VALUES(1887436800000355114,0,'{"at":1800000000000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"challenge":false,"booking":null,"deal":null}');
INSERT INTO "events" VALUES(1887436800000355114,1,'{"at":1800000000000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436800000355114,2,'{"at":1800000000000,"act":null,"type":"joined","seat":1,"bot":"easy"}');
INSERT INTO "events" VALUES(1887436800000355114,3,'{"at":1800000000000,"act":null,"type":"started","deal":{"secrets":[[6,2,5,7],[3,4,6,7]],"first":0}}');
INSERT INTO "events" VALUES(1887436800000355114,4,'{"at":1800000000000,"act":[0,"act-13"],"type":"acted","seat":0,"action":{"type":"resign"}}');
INSERT INTO "events" VALUES(1887436800000355115,0,'{"at":1800000000000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":null,"turn_seconds":null,"helper":true},"hot_seat":false,"guided":false,"challenge":false,"booking":null,"deal":null}');
INSERT INTO "events" VALUES(1887436800000355115,1,'{"at":1800000000000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436800000355115,2,'{"at":1800000000000,"act":null,"type":"joined","seat":1,"bot":"hard"}');
INSERT INTO "events" VALUES(1887436800000355115,3,'{"at":1800000000000,"act":null,"type":"started","deal":{"secrets":[[2,6,4,8],[3,6,2,9]],"first":0}}');
INSERT INTO "events" VALUES(1887436800000355115,4,'{"at":1800000003000,"act":null,"type":"acted","seat":1,"action":{"type":"lock","digits":[5,3,8,4]}}');
INSERT INTO "events" VALUES(1887436803146083116,0,'{"at":1800000003000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":null,"turn_seconds":null,"helper":true},"hot_seat":true,"guided":false,"challenge":false,"booking":null,"deal":null}');
INSERT INTO "events" VALUES(1887436803146083116,1,'{"at":1800000003000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436803146083116,2,'{"at":1800000003000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436803146083116,3,'{"at":1800000003000,"act":null,"type":"started","deal":{"secrets":[[1,7,8,4],[5,8,3,4]],"first":0}}');
INSERT INTO "events" VALUES(1887436803146083116,4,'{"at":1800000003000,"act":[0,"act-14"],"type":"handed","seat":0}');
INSERT INTO "events" VALUES(1887436803146083116,5,'{"at":1800000003000,"act":[0,"act-15"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436803146083116,6,'{"at":1800000003000,"act":null,"type":"handed","seat":null}');
INSERT INTO "events" VALUES(1887436803146083117,0,'{"at":1800000003000,"act":null,"type":"opened","format":1,"game":"coop","options":{"players":4,"turn_seconds":null,"helper":true},"hot_seat":false,"guided":false,"challenge":false,"booking":null,"deal":null}');
INSERT INTO "events" VALUES(1887436803146083117,1,'{"at":1800000003000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436803146083117,2,'{"at":1800000003000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436803146083117,3,'{"at":1800000003000,"act":null,"type":"joined","seat":2,"bot":"medium"}');
INSERT INTO "events" VALUES(1887436803146083117,4,'{"at":1800000003000,"act":null,"type":"joined","seat":3,"bot":"medium"}');
INSERT INTO "events" VALUES(1887436803146083117,5,'{"at":1800000003000,"act":[0,"act-16"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436803146083117,6,'{"at":1800000003000,"act":[1,"act-17"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436803146083117,7,'{"at":1800000003000,"act":null,"type":"started","deal":{"shuffle":[8,1,8,3,3,6,4,3,7,7,4,5,1,8,3,1,1,4,9,9,4,2,3,9,8,6,7,7,6,2,9,1,4,1,5,2,6,4,9,2,5,9,7,3,2,1,5,3,5,4,8,3,8,5,1,6,4,2,4,7,3,7,9,9,7,5,2,6,1,3,8,5,5,1,6,7,6,8,6,2,8,6,5,2,9,2,4,9,7,8],"first":0}}');
INSERT INTO "events" VALUES(1887436803146083117,8,'{"at":1800000003000,"act":[0,"act-18"],"type":"acted","seat":0,"action":{"type":"match","plays":[{"card":1,"pile":0},{"card":3,"pile":2}]}}');
INSERT INTO "events" VALUES(1887436803146083117,9,'{"at":1800000003000,"act":[1,"act-19"],"type":"acted","seat":1,"action":{"type":"match","plays":[{"card":3,"pile":2},{"card":4,"pile":3}]}}');
INSERT INTO "events" VALUES(1887436803146083117,10,'{"at":1800000006000,"act":null,"type":"acted","seat":2,"action":{"type":"sum","pile":0,"under":3,"top":8}}');
INSERT INTO "events" VALUES(1887436803146083117,11,'{"at":1800000009000,"act":null,"type":"acted","seat":3,"action":{"type":"sum","pile":2,"under":4,"top":9}}');
INSERT INTO "events" VALUES(1887436803146083117,12,'{"at":1800000009000,"act":[0,"act-20"],"type":"acted","seat":0,"action":{"type":"match","plays":[{"card":2,"pile":1},{"card":4,"pile":3}]}}');
INSERT INTO "events" VALUES(1887436803146083117,13,'{"at":1800000009000,"act":[1,"act-21"],"type":"acted","seat":1,"action":{"type":"match","plays":[{"card":6,"pile":5},{"card":7,"pile":6}]}}');
INSERT INTO "events" VALUES(1887436809437539118,0,'{"at":1800000009000,"act":null,"type":"opened","format":1,"game":"coop","options":{"players":2,"turn_seconds":null,"helper":true},"hot_seat":false,"guided":false,"challenge":false,"booking":null,"deal":null}');
INSERT INTO "events" VALUES(1887436809437539118,1,'{"at":1800000009000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436809437539118,2,'{"at":1800000009000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436809437539118,3,'{"at":1800000009000,"act":[0,"act-22"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436809437539118,4,'{"at":1800000009000,"act":[1,"act-23"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436809437539118,5,'{"at":1800000009000,"act":null,"type":"started","deal":{"shuffle":[9,2,4,7,7,6,1,8,5,4,6,9,7,9,9,9,9,5,9,8,7,5,2,8,1,3,3,2,7,3,5,2,4,1,8,3,1,5,6,7,7,4,9,1,3,4,7,6,1,3,5,6,2,8,5,3,1,1,8,5,2,7,1,5,2,1,8,8,9,4,4,6,8,7,6,6,6,9,3,2,4,2,8,4,3,4,6,5,2,3],"first":0}}');
INSERT INTO "events" VALUES(1887436809437539118,6,'{"at":1800000009000,"act":[0,"act-24"],"type":"acted","seat":0,"action":{"type":"discard","cards":[7,9]}}');
INSERT INTO "events" VALUES(1887436809437539118,7,'{"at":1800000009000,"act":[1,"act-25"],"type":"acted","seat":1,"action":{"type":"discard","cards":[6,8]}}');
INSERT INTO "events" VALUES(1887436809437539118,8,'{"at":1800000009000,"act":[0,"act-26"],"type":"acted","seat":0,"action":{"type":"discard","cards":[4,7]}}');
INSERT INTO "events" VALUES(1887436809437539118,9,'{"at":1800000009000,"act":[1,"act-27"],"type":"acted","seat":1,"action":{"type":"discard","cards":[5,9]}}');
INSERT INTO "events" VALUES(1887436809437539118,10,'{"at":1800000010000,"act":[0,"act-28"],"type":"acted","seat":0,"action":{"type":"discard","cards":[3,3]}}');
INSERT INTO "events" VALUES(1887436809437539118,11,'{"at":1800000010000,"act":[1,"act-29"],"type":"acted","seat":1,"action":{"type":"discard","cards":[6,8]}}');
INSERT INTO "events" VALUES(1887436809437539118,12,'{"at":1800000010000,"act":[0,"act-30"],"type":"acted","seat":0,"action":{"type":"discard","cards":[2,4]}}');
INSERT INTO "events" VALUES(1887436809437539118,13,'{"at":1800000010000,"act":[1,"act-31"],"type":"acted","seat":1,"action":{"type":"discard","cards":[1,4]}}');
INSERT INTO "events" VALUES(1887436809437539118,14,'{"at":1800000010000,"act":[0,"act-32"],"type":"acted","seat":0,"action":{"type":"discard","cards":[2,2]}}');
INSERT INTO "events" VALUES(1887436810486115119,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"coop","options":{"players":2,"turn_seconds":600,"helper":true},"hot_seat":false,"guided":false,"challenge":false,"booking":null,"deal":null}');
INSERT INTO "events" VALUES(1887436810486115119,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810486115119,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810486115119,3,'{"at":1800000010000,"act":[0,"act-33"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810486115119,4,'{"at":1800000010000,"act":[1,"act-34"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810486115119,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"shuffle":[4,2,4,9,7,8,4,1,2,8,9,5,4,5,2,6,3,3,9,1,4,6,4,9,3,7,1,1,7,7,8,6,5,5,3,8,9,5,5,5,6,2,3,2,7,3,6,5,6,1,6,2,9,3,3,2,9,8,8,2,4,1,1,6,2,4,7,2,8,6,3,1,7,1,5,5,3,9,8,1,9,9,7,4,8,6,7,4,7,8],"first":0}}');
INSERT INTO "events" VALUES(1887436810486115119,6,'{"at":1800000010000,"act":[0,"act-35"],"type":"acted","seat":0,"action":{"type":"match","plays":[{"card":2,"pile":1},{"card":4,"pile":3}]}}');
INSERT INTO "events" VALUES(1887436810486115120,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"challenge":false,"booking":null,"deal":null}');
INSERT INTO "events" VALUES(1887436810486115120,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810486115120,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810486115120,3,'{"at":1800000010000,"act":[0,"act-36"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810486115121,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"challenge":false,"booking":null,"deal":null}');
INSERT INTO "events" VALUES(1887436810486115121,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810486115121,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810486115121,3,'{"at":1800000010000,"act":[0,"act-37"],"type":"closed","declined":false}');
INSERT INTO "events" VALUES(1887436810486115122,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":null,"turn_seconds":null,"helper":true},"hot_seat":false,"guided":false,"challenge":false,"booking":null,"deal":null}');
INSERT INTO "events" VALUES(1887436810486115122,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810486115122,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810486115122,3,'{"at":1800000010000,"act":[0,"act-38"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810486115122,4,'{"at":1800000010000,"act":[1,"act-39"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810486115122,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"secrets":[[0,5,7,8],[9,5,0,6]],"first":0}}');
INSERT INTO "events" VALUES(1887436810486115122,6,'{"at":1800000010000,"act":[0,"act-40"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810486115122,7,'{"at":1800000010000,"act":[1,"act-41"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810486115122,8,'{"at":1800000010000,"act":[0,"act-42"],"type":"acted","seat":0,"action":{"type":"resign"}}');
INSERT INTO "events" VALUES(1887436810486115123,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"daily","options":{"day":"2027-01-15"},"hot_seat":false,"guided":false,"challenge":false,"booking":null,"deal":{"secret":[4,2,8,6],"solution":[9,4,7,0],"first":0}}');
INSERT INTO "events" VALUES(1887436810486115123,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810486115123,2,'{"at":1800000010000,"act":null,"type":"started","deal":{"secret":[4,2,8,6],"solution":[9,4,7,0],"first":0}}');
INSERT INTO "events" VALUES(1887436810486115123,3,'{"at":1800000010000,"act":[0,"act-43"],"type":"acted","seat":0,"action":{"type":"ask","mine":"A","theirs":"A"}}');
INSERT INTO "events" VALUES(1887436810486115123,4,'{"at":1800000010000,"act":[0,"act-44"],"type":"acted","seat":0,"action":{"type":"guess","digits":[9,4,7,0]}}');
INSERT INTO "events" VALUES(1887436810486115124,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":259200,"turn_seconds":259200,"helper":true},"hot_seat":false,"guided":false,"challenge":false,"booking":null,"deal":null}');
INSERT INTO "events" VALUES(1887436810486115124,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810486115124,2,'{"at":1800000010000,"act":[0,"act-45"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810486115124,3,'{"at":1800000010000,"act":null,"type":"prepared","seat":0,"action":{"type":"draft","digits":[7,0,8,5]}}');
INSERT INTO "events" VALUES(1887436810486115124,4,'{"at":1800000010000,"act":[0,"act-46"],"type":"prepared","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810486115124,5,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810486115124,6,'{"at":1800000010000,"act":[1,"act-47"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810486115124,7,'{"at":1800000010000,"act":null,"type":"started","deal":{"secrets":[[6,5,7,2],[5,6,2,7]],"first":0}}');
INSERT INTO "events" VALUES(1887436810486115124,8,'{"at":1800000010000,"act":null,"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810486115124,9,'{"at":1800000010000,"act":[1,"act-48"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810486115124,10,'{"at":1800000010000,"act":[0,"act-49"],"type":"acted","seat":0,"action":{"type":"ask","mine":"A","theirs":"A"}}');
INSERT INTO "events" VALUES(1887436810486115125,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":259200,"turn_seconds":259200,"helper":true},"hot_seat":false,"guided":false,"challenge":false,"booking":null,"deal":null}');
INSERT INTO "events" VALUES(1887436810486115125,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810486115125,2,'{"at":1800000010000,"act":[0,"act-50"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810486115125,3,'{"at":1800000010000,"act":null,"type":"prepared","seat":0,"action":{"type":"draft","digits":[9,3,1,7]}}');
INSERT INTO "events" VALUES(1887436810486115125,4,'{"at":1800000010000,"act":[0,"act-51"],"type":"prepared","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810486115126,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"challenge":false,"booking":{"title":"Round 1, board 1","wait_seconds":180,"first":0},"deal":null}');
INSERT INTO "events" VALUES(1887436810486115126,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810486115126,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810486115127,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"challenge":false,"booking":{"title":"Round 1, board 2","wait_seconds":180,"first":0},"deal":null}');
INSERT INTO "events" VALUES(1887436810486115127,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810486115127,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810486115126,3,'{"at":1800000010000,"act":[0,"act-52"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810486115126,4,'{"at":1800000010000,"act":[1,"act-53"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810486115126,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"secrets":[[9,7,0,4],[3,0,9,8]],"first":0}}');
INSERT INTO "events" VALUES(1887436810486115126,6,'{"at":1800000010000,"act":[0,"act-54"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810486115126,7,'{"at":1800000010000,"act":[1,"act-55"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810486115126,8,'{"at":1800000010000,"act":[0,"act-56"],"type":"acted","seat":0,"action":{"type":"guess","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810486115127,3,'{"at":1800000010000,"act":[0,"act-57"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810486115127,4,'{"at":1800000010000,"act":[1,"act-58"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810486115127,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"secrets":[[2,7,8,3],[3,8,7,2]],"first":0}}');
INSERT INTO "events" VALUES(1887436810486115127,6,'{"at":1800000010000,"act":[0,"act-59"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810486115127,7,'{"at":1800000010000,"act":[1,"act-60"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810486115127,8,'{"at":1800000010000,"act":[0,"act-61"],"type":"acted","seat":0,"action":{"type":"guess","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810486115128,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"challenge":false,"booking":{"title":"Round 1, board 1","wait_seconds":180,"first":0},"deal":null}');
INSERT INTO "events" VALUES(1887436810486115128,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810486115128,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810486115129,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"challenge":false,"booking":{"title":"Round 1, board 2","wait_seconds":180,"first":0},"deal":null}');
INSERT INTO "events" VALUES(1887436810486115129,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810486115129,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810486115128,3,'{"at":1800000010000,"act":null,"type":"stopped","winners":[0],"reason":"forfeit"}');
INSERT INTO "events" VALUES(1887436810486115129,3,'{"at":1800000010000,"act":null,"type":"stopped","winners":[0],"reason":"forfeit"}');
INSERT INTO "events" VALUES(1887436810486115130,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"challenge":false,"booking":{"title":"Round 2, board 1","wait_seconds":180,"first":0},"deal":null}');
INSERT INTO "events" VALUES(1887436810486115130,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810486115130,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810486115130,3,'{"at":1800000010000,"act":[0,"act-62"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810486115130,4,'{"at":1800000010000,"act":[1,"act-63"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810486115130,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"secrets":[[2,8,7,3],[1,9,7,3]],"first":0}}');
INSERT INTO "events" VALUES(1887436810486115130,6,'{"at":1800000010000,"act":[0,"act-64"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810486115130,7,'{"at":1800000010000,"act":[1,"act-65"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810486115130,8,'{"at":1800000010000,"act":[0,"act-66"],"type":"acted","seat":0,"action":{"type":"ask","mine":"A","theirs":"B"}}');
INSERT INTO "events" VALUES(1887436803146083117,14,'{"at":1800000012000,"act":null,"type":"acted","seat":2,"action":{"type":"match","plays":[{"card":5,"pile":4},{"card":6,"pile":5}]}}');
INSERT INTO "events" VALUES(1887436803146083117,15,'{"at":1800000016000,"act":null,"type":"acted","seat":3,"action":{"type":"match","plays":[{"card":7,"pile":6},{"card":9,"pile":2}]}}');
INSERT INTO "events" VALUES(1887436831457558524,0,'{"at":1800000030000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":null,"turn_seconds":null,"helper":true,"head_start":null},"hot_seat":false,"guided":false,"challenge":false,"booking":null,"deal":null}');
INSERT INTO "events" VALUES(1887436831457558524,1,'{"at":1800000030000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436831457558524,2,'{"at":1800000030000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436831457558524,3,'{"at":1800000030000,"act":[0,"act-0"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436831457558524,4,'{"at":1800000030000,"act":[1,"act-1"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436831457558524,5,'{"at":1800000030000,"act":null,"type":"started","deal":{"secrets":[[8,5,6,1],[3,9,6,2]],"first":0}}');
INSERT INTO "events" VALUES(1887436831457558524,6,'{"at":1800000030000,"act":[0,"act-2"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436831457558524,7,'{"at":1800000030000,"act":[1,"act-3"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436831457558524,8,'{"at":1800000030000,"act":[0,"act-4"],"type":"acted","seat":0,"action":{"type":"ask","mine":"C","theirs":"A"}}');
INSERT INTO "events" VALUES(1887436831457558524,9,'{"at":1800000030000,"act":[1,"act-5"],"type":"acted","seat":1,"action":{"type":"ask","mine":"A","theirs":"C"}}');
INSERT INTO "events" VALUES(1887436831457558524,10,'{"at":1800000030000,"act":[0,"act-6"],"type":"acted","seat":0,"action":{"type":"ask","mine":"D","theirs":"B"}}');
INSERT INTO "events" VALUES(1887436831457558524,11,'{"at":1800000030000,"act":[1,"act-7"],"type":"acted","seat":1,"action":{"type":"guess","digits":[9,8,3,0]}}');
INSERT INTO "events" VALUES(1887436831457558524,12,'{"at":1800000030000,"act":[0,"act-8"],"type":"acted","seat":0,"action":{"type":"guess","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436831457558524,13,'{"at":1800000030000,"act":[0,"act-9"],"type":"options_changed","options":{"setup_seconds":null,"turn_seconds":null,"helper":true,"head_start":1}}');
INSERT INTO "events" VALUES(1887436831457558524,14,'{"at":1800000030000,"act":[0,"act-10"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436831457558524,15,'{"at":1800000030000,"act":[1,"act-11"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436831457558524,16,'{"at":1800000030000,"act":null,"type":"started","deal":{"secrets":[[9,6,1,4],[7,0,9,4]],"first":0}}');
INSERT INTO "events" VALUES(1887436831457558524,17,'{"at":1800000030000,"act":[0,"act-12"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436831457558524,18,'{"at":1800000030000,"act":[1,"act-13"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436831457558524,19,'{"at":1800000030000,"act":[0,"act-14"],"type":"acted","seat":0,"action":{"type":"resign"}}');
INSERT INTO "events" VALUES(1887436831457558525,0,'{"at":1800000030000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":null,"turn_seconds":null,"helper":true,"head_start":null},"hot_seat":false,"guided":true,"challenge":false,"booking":null,"deal":null}');
INSERT INTO "events" VALUES(1887436831457558525,1,'{"at":1800000030000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436831457558525,2,'{"at":1800000030000,"act":null,"type":"joined","seat":1,"bot":"beginner"}');
INSERT INTO "events" VALUES(1887436831457558525,3,'{"at":1800000030000,"act":null,"type":"started","deal":{"secrets":[[2,4,6,8],[1,2,8,9]],"first":0}}');
INSERT INTO "events" VALUES(1887436831457558525,4,'{"at":1800000030000,"act":null,"type":"acted","seat":1,"action":{"type":"lock","digits":[1,8,6,5]}}');
INSERT INTO "events" VALUES(1887436831457558525,5,'{"at":1800000030000,"act":[0,"act-15"],"type":"acted","seat":0,"action":{"type":"resign"}}');
CREATE TABLE games (
	room_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	ended_at BIGINT NOT NULL, 
	turns INTEGER NOT NULL, 
	winners INTEGER NOT NULL, 
	reason TEXT NOT NULL, 
	bot TEXT, is_guided BOOLEAN DEFAULT 0 NOT NULL, head_start INTEGER, 
	PRIMARY KEY (room_id, number), 
	FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "games" VALUES(1887436800000355113,1,1800000000000,1,1,'resign',NULL,0,NULL);
INSERT INTO "games" VALUES(1887436800000355114,1,1800000000000,0,2,'resign','easy',0,NULL);
INSERT INTO "games" VALUES(1887436809437539118,1,1800000010000,9,0,'out_of_cards',NULL,0,NULL);
INSERT INTO "games" VALUES(1887436810486115122,1,1800000010000,0,2,'resign',NULL,0,NULL);
INSERT INTO "games" VALUES(1887436810486115123,1,1800000010000,2,1,'guess',NULL,0,NULL);
INSERT INTO "games" VALUES(1887436810486115126,1,1800000010000,1,1,'guess',NULL,0,NULL);
INSERT INTO "games" VALUES(1887436810486115127,1,1800000010000,1,1,'guess',NULL,0,NULL);
INSERT INTO "games" VALUES(1887436831457558524,1,1800000030000,5,1,'guess',NULL,0,NULL);
INSERT INTO "games" VALUES(1887436831457558524,2,1800000030000,0,2,'resign',NULL,0,1);
INSERT INTO "games" VALUES(1887436831457558525,1,1800000030000,0,2,'resign','beginner',1,NULL);
CREATE TABLE heartbeats (
	id BIGINT NOT NULL, 
	first_at BIGINT NOT NULL, 
	last_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "heartbeats" VALUES(1024432034261773835,1800000000000,1800000030000);
INSERT INTO "heartbeats" VALUES(7631875249890782936,1800000030000,1800000030000);
CREATE TABLE journal (
	night_id INTEGER NOT NULL, 
	seq INTEGER NOT NULL, 
	at BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	round INTEGER NOT NULL, 
	board INTEGER, 
	member_id INTEGER, 
	other_id INTEGER, 
	old_result TEXT, 
	new_result TEXT, 
	PRIMARY KEY (night_id, seq), 
	FOREIGN KEY(night_id) REFERENCES nights (id)
);
INSERT INTO "journal" VALUES(1,0,1800000010000,'corrected',1,1,1,2,'first','second');
INSERT INTO "journal" VALUES(2,0,1800000010000,'ended',1,1,1,5,NULL,'first_by_forfeit');
INSERT INTO "journal" VALUES(2,1,1800000010000,'ended',1,2,2,6,NULL,'first_by_forfeit');
INSERT INTO "journal" VALUES(2,2,1800000010000,'struck_off',1,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE judged_games (
	room_id BIGINT NOT NULL, 
	seat INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	week INTEGER NOT NULL, 
	moves INTEGER NOT NULL, 
	good INTEGER NOT NULL, 
	PRIMARY KEY (room_id, seat, number), 
	FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "judged_games" VALUES(1887436831457558524,0,1,2975,3,3);
INSERT INTO "judged_games" VALUES(1887436831457558524,0,2,2975,0,0);
INSERT INTO "judged_games" VALUES(1887436831457558524,1,1,2975,2,0);
INSERT INTO "judged_games" VALUES(1887436831457558524,1,2,2975,0,0);
CREATE TABLE links (
	secret_hash TEXT NOT NULL, 
	purpose TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	expires_at BIGINT, 
	PRIMARY KEY (secret_hash)
);
INSERT INTO "links" VALUES('0818a744fbd3b2792010fbabcc258f2341b14e25ba4d7abb1bfc25565945a194','used','e925489a092ec233149fea29804074b7',1800000910000);
INSERT INTO "links" VALUES('ec718f498cc0be027ce7f69b081fde34535ba9b0a532d806db4905848e61c9de','used','e925489a092ec233149fea29804074b7',1800000910000);
CREATE TABLE members (
	id INTEGER NOT NULL, 
	name TEXT, 
	removed BOOLEAN NOT NULL, 
	player_id TEXT, 
	uid TEXT, 
	merged_into INTEGER, 
	signed_up_night INTEGER, 
	PRIMARY KEY (id), 
	UNIQUE (player_id)
);
INSERT INTO "members" VALUES(1,'Ana',0,'c7541c6527fbf1f8e8a7766347656995','501496c3ed1a84f798abc82c1a26426f',NULL,1);
INSERT INTO "members" VALUES(2,'Sam',0,'6ee677c858c658f6023b5042afc95a9e','3ef62841c42976612c1b1472c914fa2c',NULL,1);
INSERT INTO "members" VALUES(3,NULL,1,NULL,'093ba826b92566b0a1b1b495365e492f',NULL,1);
INSERT INTO "members" VALUES(4,'Kim',0,'0a374b38451d7d88e45792e6c66c8a34','894dfc1d467bbc89bee38f5e2e9821cb',NULL,1);
INSERT INTO "members" VALUES(5,NULL,1,NULL,'305b3fb9485d856ee476fb06a3bda075',NULL,NULL);
INSERT INTO "members" VALUES(6,NULL,1,NULL,'52a1ee8f4b73bc267c3b7d0673079449',NULL,NULL);
CREATE TABLE "nights" (
	id INTEGER NOT NULL, 
	code TEXT NOT NULL, 
	opened_at BIGINT NOT NULL, 
	format TEXT NOT NULL, 
	rounds INTEGER NOT NULL, 
	options TEXT NOT NULL, 
	wait_seconds INTEGER NOT NULL, 
	status TEXT NOT NULL, 
	round INTEGER NOT NULL, 
	paused BOOLEAN NOT NULL, 
	pairing_basis TEXT, 
	results_version INTEGER NOT NULL, 
	trusting BOOLEAN DEFAULT 0 NOT NULL, 
	cut INTEGER DEFAULT '0' NOT NULL, 
	best_of INTEGER DEFAULT '1' NOT NULL, 
	final_best_of INTEGER DEFAULT '0' NOT NULL, 
	third_place BOOLEAN DEFAULT 0 NOT NULL, 
	featured_board INTEGER, 
	check_in_closed BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (code)
);
INSERT INTO "nights" VALUES(1,'E92W2Q',1800000010000,'swiss',1,'{"setup_seconds":60,"turn_seconds":120,"helper":true}',180,'final',1,0,NULL,3,0,0,1,0,0,NULL,0);
INSERT INTO "nights" VALUES(2,'72PKHQ',1800000010000,'swiss',3,'{"setup_seconds":60,"turn_seconds":120,"helper":true}',180,'running',2,0,NULL,2,0,0,1,0,0,NULL,1);
CREATE TABLE notes (
	room_id BIGINT NOT NULL, 
	seat INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	game INTEGER NOT NULL, 
	mark TEXT NOT NULL, 
	PRIMARY KEY (room_id, seat, "key"), 
	FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "notes" VALUES(1887436800000355113,0,'0389',2,'x');
INSERT INTO "notes" VALUES(1887436800000355113,0,'A3',2,'x');
INSERT INTO "notes" VALUES(1887436800000355113,0,'guess',2,'25__');
CREATE TABLE notifications (
	room_id BIGINT NOT NULL, 
	seat INTEGER NOT NULL, 
	seq INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	token_hash TEXT NOT NULL, 
	written_at BIGINT NOT NULL, 
	delay_ms BIGINT NOT NULL, 
	due_at BIGINT NOT NULL, 
	tries INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (room_id, seat, seq, kind, token_hash), 
	FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE
);
CREATE TABLE organiser_keys (
	key_hash TEXT NOT NULL, kind TEXT DEFAULT 'link' NOT NULL, name TEXT, at BIGINT, 
	PRIMARY KEY (key_hash)
);
INSERT INTO "organiser_keys" VALUES('0a6b168a82cbef0cda14e02783b83c9c20393df5f0923868439b1353128fbaca','link',NULL,NULL);
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	preferences TEXT NOT NULL, 
	recovery_key_hash TEXT, 
	merged_into TEXT, 
	PRIMARY KEY (id), 
	UNIQUE (recovery_key_hash)
);
INSERT INTO "players" VALUES('12736e90bba433fcb90ba369428ee9b2','Ana','theme=auto&helper=on&sound=on&reactions=on&key_offer=on&language=auto',NULL,NULL);
INSERT INTO "players" VALUES('e925489a092ec233149fea29804074b7','Sam','theme=auto&helper=on&sound=on&reactions=on&key_offer=on&language=auto','2ce149282d51d330ed75071eda3784c8edc6944bbff26b28bcb7bced0d5bb97d',NULL);
INSERT INTO "players" VALUES('35f9d3fef2b0428cb726419513f86e99','Ana','theme=auto&helper=on&sound=on&reactions=on&key_offer=on&language=auto',NULL,NULL);
INSERT INTO "players" VALUES('2ee37a35242f96bf7af6948afb19fc64','Ana','theme=auto&helper=on&sound=on&reactions=on&key_offer=on&language=auto',NULL,NULL);
INSERT INTO "players" VALUES('20181a9e14d75730cee405027161188c','','',NULL,NULL);
INSERT INTO "players" VALUES('fd6972014f40ccd570554bae45929faa','','',NULL,'e925489a092ec233149fea29804074b7');
INSERT INTO "players" VALUES('10e81128429b73e5ed222c2d33e07d3f','Mia','theme=auto&helper=on&sound=on&reactions=on&key_offer=on&language=auto',NULL,NULL);
INSERT INTO "players" VALUES('93e3a7560e4e1f6f6f930882408aed66','Tom','theme=auto&helper=on&sound=on&reactions=on&key_offer=on&language=auto',NULL,NULL);
CREATE TABLE published_rounds (
	night_id INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	member_id INTEGER NOT NULL, 
	mark TEXT NOT NULL, 
	tie_break DOUBLE NOT NULL, 
	PRIMARY KEY (night_id, round, member_id), 
	FOREIGN KEY(night_id) REFERENCES nights (id), 
	FOREIGN KEY(member_id) REFERENCES members (id)
);
CREATE TABLE push_keys (
	public_key TEXT NOT NULL, 
	private_key TEXT NOT NULL, 
	PRIMARY KEY (public_key)
);
CREATE TABLE rated_nights (
	night_id INTEGER NOT NULL, 
	results_version INTEGER NOT NULL, 
	PRIMARY KEY (night_id), 
	FOREIGN KEY(night_id) REFERENCES nights (id)
);
INSERT INTO "rated_nights" VALUES(1,3);
INSERT INTO "rated_nights" VALUES(2,2);
CREATE TABLE ratings (
	member_id INTEGER NOT NULL, 
	night_id INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, 
	change INTEGER NOT NULL, 
	won INTEGER NOT NULL, 
	drawn INTEGER NOT NULL, 
	lost INTEGER NOT NULL, 
	nights INTEGER NOT NULL, 
	PRIMARY KEY (member_id, night_id, round), 
	FOREIGN KEY(member_id) REFERENCES members (id), 
	FOREIGN KEY(night_id) REFERENCES nights (id)
)
 WITHOUT ROWID

;
INSERT INTO "ratings" VALUES(1,1,1,1.440013466901398715e+03,194.594779807932,-60,0,0,1,1);
INSERT INTO "ratings" VALUES(2,1,1,1.55998653309860128499e+03,194.594779807932,60,1,0,0,1);
INSERT INTO "ratings" VALUES(3,1,1,1.55998653309860128499e+03,194.594779807932,60,1,0,0,1);
INSERT INTO "ratings" VALUES(4,1,1,1.440013466901398715e+03,194.594779807932,-60,0,0,1,1);
CREATE TABLE reactions (
	room_id BIGINT NOT NULL, 
	reader INTEGER NOT NULL, 
	sender INTEGER NOT NULL, 
	phrase TEXT NOT NULL, 
	PRIMARY KEY (room_id, reader, sender), 
	FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE
);
INSERT INTO "reactions" VALUES(1887436810486115124,1,0,'nice');
CREATE TABLE rests (
	night_id INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	member_id INTEGER NOT NULL, 
	why TEXT NOT NULL, 
	PRIMARY KEY (night_id, round, member_id), 
	FOREIGN KEY(night_id) REFERENCES nights (id), 
	FOREIGN KEY(member_id) REFERENCES members (id)
);
INSERT INTO "rests" VALUES(2,2,5,'withdrawn');
INSERT INTO "rests" VALUES(2,2,6,'withdrawn');
CREATE TABLE rooms (
	id INTEGER NOT NULL, 
	code TEXT NOT NULL, 
	status TEXT NOT NULL, 
	deadline BIGINT, 
	updated_at BIGINT NOT NULL, game TEXT, deal_key TEXT, awaited INTEGER DEFAULT '0' NOT NULL, is_challenge BOOLEAN DEFAULT 0 NOT NULL, is_slow BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (code)
);
INSERT INTO "rooms" VALUES(1887436800000355113,'6T9F2D','playing',NULL,1800000000000,'duel',NULL,2,0,0);
INSERT INTO "rooms" VALUES(1887436800000355114,'W7TR26','over',NULL,1800000000000,'duel',NULL,0,0,0);
INSERT INTO "rooms" VALUES(1887436800000355115,'JQMRHE','playing',NULL,1800000003000,'duel',NULL,1,0,0);
INSERT INTO "rooms" VALUES(1887436803146083116,'DDXX9K','playing',NULL,1800000003000,'duel',NULL,2,0,0);
INSERT INTO "rooms" VALUES(1887436803146083117,'K42MT9','playing',NULL,1800000016000,'coop',NULL,1,0,0);
INSERT INTO "rooms" VALUES(1887436809437539118,'NC6VJW','over',NULL,1800000010000,'coop',NULL,0,0,0);
INSERT INTO "rooms" VALUES(1887436810486115119,'QC99WV','playing',1800000610000,1800000010000,'coop',NULL,2,0,0);
INSERT INTO "rooms" VALUES(1887436810486115120,'PTPD6K','lobby',NULL,1800000010000,'duel',NULL,2,0,0);
INSERT INTO "rooms" VALUES(1887436810486115121,'RD7VTE','closed',NULL,1800000010000,'duel',NULL,0,0,0);
INSERT INTO "rooms" VALUES(1887436810486115122,'CME9HP','over',NULL,1800000010000,'duel',NULL,0,0,0);
INSERT INTO "rooms" VALUES(1887436810486115123,'8FNFC3','over',NULL,1800000010000,'daily','2027-01-15',0,0,0);
INSERT INTO "rooms" VALUES(1887436810486115124,'PC2RTW','playing',1800259210000,1800000010000,'duel',NULL,2,0,1);
INSERT INTO "rooms" VALUES(1887436810486115125,'3Y2EJK','lobby',NULL,1800000010000,'duel',NULL,0,0,1);
INSERT INTO "rooms" VALUES(1887436810486115126,'2M6ANW','over',NULL,1800000010000,'duel',NULL,0,0,0);
INSERT INTO "rooms" VALUES(1887436810486115127,'W3DAYM','over',NULL,1800000010000,'duel',NULL,0,0,0);
INSERT INTO "rooms" VALUES(1887436810486115128,'4XJXJ5','over',NULL,1800000010000,'duel',NULL,0,0,0);
INSERT INTO "rooms" VALUES(1887436810486115129,'36EK48','over',NULL,1800000010000,'duel',NULL,0,0,0);
INSERT INTO "rooms" VALUES(1887436810486115130,'C7AK7W','playing',1800000130000,1800000010000,'duel',NULL,2,0,0);
INSERT INTO "rooms" VALUES(1887436831457558524,'ATNMX6','over',NULL,1800000030000,'duel',NULL,0,0,0);
INSERT INTO "rooms" VALUES(1887436831457558525,'9C9CWF','over',NULL,1800000030000,'duel',NULL,0,0,0);
CREATE TABLE seasons (
	id INTEGER NOT NULL, 
	name TEXT, 
	best_nights INTEGER, 
	first_night INTEGER NOT NULL, 
	last_night INTEGER, 
	PRIMARY KEY (id)
);
CREATE TABLE seats (
	room_id BIGINT NOT NULL, 
	seat INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	player_id TEXT, 
	name_key TEXT, name_number INTEGER, 
	PRIMARY KEY (room_id, seat), 
	FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "seats" VALUES(1887436800000355113,0,'Ana','12736e90bba433fcb90ba369428ee9b2',NULL,NULL);
INSERT INTO "seats" VALUES(1887436800000355113,1,'Sam','e925489a092ec233149fea29804074b7',NULL,NULL);
INSERT INTO "seats" VALUES(1887436800000355114,0,'Ana','12736e90bba433fcb90ba369428ee9b2',NULL,NULL);
INSERT INTO "seats" VALUES(1887436800000355114,1,'Easy bot',NULL,'duel_easy',NULL);
INSERT INTO "seats" VALUES(1887436800000355115,0,'Guest','02522bed96756446bc052e3766cacac2','guest',NULL);
INSERT INTO "seats" VALUES(1887436800000355115,1,'Hard bot',NULL,'duel_hard',NULL);
INSERT INTO "seats" VALUES(1887436803146083116,0,'Ana','35f9d3fef2b0428cb726419513f86e99',NULL,NULL);
INSERT INTO "seats" VALUES(1887436803146083116,1,'Easy bot','35f9d3fef2b0428cb726419513f86e99',NULL,NULL);
INSERT INTO "seats" VALUES(1887436803146083117,0,'Ana','e69e9be40a2cd9d48c593ba0bfad3ca3',NULL,NULL);
INSERT INTO "seats" VALUES(1887436803146083117,1,'Sam','0611cfbebcbe5a8747ece025a8f296aa',NULL,NULL);
INSERT INTO "seats" VALUES(1887436803146083117,2,'Bot',NULL,'coop_easy',NULL);
INSERT INTO "seats" VALUES(1887436803146083117,3,'Bot (2)',NULL,'coop_easy',2);
INSERT INTO "seats" VALUES(1887436809437539118,0,'Ana','fc5c18ca5e10777da29995fdb6713443',NULL,NULL);
INSERT INTO "seats" VALUES(1887436809437539118,1,'Sam','65d4d00c22e239f89709c6ad83c2d9df',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486115119,0,'Ana','18634c99606dd3f879857211c30403cf',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486115119,1,'Sam','cb2a95ec95bf61362b71994d8c0a0380',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486115120,0,'Ana','a218ece727063bf76e9eb0381e3c2a5e',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486115120,1,'Sam','a237baa6b7f70b41fd9748da785a63f2',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486115121,0,'Ana','186c02a41f63ee90720850f12ba4be84',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486115121,1,'Sam','a55d3e4c9f3946f46f291bf790104618',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486115122,0,'Ana','2ee37a35242f96bf7af6948afb19fc64',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486115122,1,'Player 2','20181a9e14d75730cee405027161188c','erased',2);
INSERT INTO "seats" VALUES(1887436810486115123,0,'Ana','12736e90bba433fcb90ba369428ee9b2',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486115124,0,'Ana','12736e90bba433fcb90ba369428ee9b2',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486115124,1,'Sam','e925489a092ec233149fea29804074b7',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486115125,0,'Ana','12736e90bba433fcb90ba369428ee9b2',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486115126,0,'Ana','c7541c6527fbf1f8e8a7766347656995',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486115126,1,'Sam','6ee677c858c658f6023b5042afc95a9e',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486115127,0,'Former member',NULL,'former_member',NULL);
INSERT INTO "seats" VALUES(1887436810486115127,1,'Kim','0a374b38451d7d88e45792e6c66c8a34',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486115128,0,'Ana','c7541c6527fbf1f8e8a7766347656995',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486115128,1,'Former member',NULL,'former_member',NULL);
INSERT INTO "seats" VALUES(1887436810486115129,0,'Sam','6ee677c858c658f6023b5042afc95a9e',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486115129,1,'Former member',NULL,'former_member',NULL);
INSERT INTO "seats" VALUES(1887436810486115130,0,'Sam','6ee677c858c658f6023b5042afc95a9e',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486115130,1,'Ana','c7541c6527fbf1f8e8a7766347656995',NULL,NULL);
INSERT INTO "seats" VALUES(1887436831457558524,0,'Mia','10e81128429b73e5ed222c2d33e07d3f',NULL,NULL);
INSERT INTO "seats" VALUES(1887436831457558524,1,'Tom','93e3a7560e4e1f6f6f930882408aed66',NULL,NULL);
INSERT INTO "seats" VALUES(1887436831457558525,0,'Tom','93e3a7560e4e1f6f6f930882408aed66',NULL,NULL);
INSERT INTO "seats" VALUES(1887436831457558525,1,'Beginner bot',NULL,'duel_beginner',NULL);
CREATE TABLE subscriptions (
	token_hash TEXT NOT NULL, 
	endpoint TEXT NOT NULL, 
	p256dh TEXT NOT NULL, 
	auth TEXT NOT NULL, 
	public_key TEXT NOT NULL, 
	language TEXT NOT NULL, 
	not_before BIGINT DEFAULT '0' NOT NULL, 
	PRIMARY KEY (token_hash)
);
CREATE INDEX ix_rooms_status ON rooms (status);
CREATE INDEX ix_entries_member_id ON entries (member_id);
CREATE INDEX ix_boards_first_id ON boards (first_id);
CREATE INDEX ix_boards_room_code ON boards (room_code);
CREATE INDEX ix_boards_second_id ON boards (second_id);
CREATE INDEX ix_ratings_night_id ON ratings (night_id);
CREATE INDEX ix_players_merged_into ON players (merged_into);
CREATE INDEX ix_devices_player_id ON devices (player_id);
CREATE INDEX ix_blocks_blocked_id ON blocks (blocked_id);
CREATE INDEX ix_links_subject ON links (subject);
CREATE INDEX ix_seats_player_id ON seats (player_id);
CREATE INDEX ix_rooms_clocks ON rooms (is_slow, deadline) WHERE deadline IS NOT NULL;
CREATE INDEX ix_subscriptions_endpoint ON subscriptions (endpoint);
CREATE INDEX ix_notifications_due_at ON notifications (due_at);
COMMIT;
