BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0016');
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
INSERT INTO "boards" VALUES(1,1,1,3,2,0,'W7HPCK','second',1,1,0,2);
INSERT INTO "boards" VALUES(1,1,2,4,1,0,'XC67JC','first',1,0,0,NULL);
INSERT INTO "boards" VALUES(2,1,1,1,6,0,'WWCTPF','first_by_forfeit',0,0,0,NULL);
INSERT INTO "boards" VALUES(2,1,2,5,2,0,'277Q8Q','second_by_forfeit',0,0,0,NULL);
INSERT INTO "boards" VALUES(2,2,1,1,2,0,'8QWCT4',NULL,0,0,0,NULL);
CREATE TABLE claims (
	device_hash TEXT NOT NULL, 
	member_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	at BIGINT NOT NULL, refused BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (device_hash), 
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
INSERT INTO "club" VALUES(1,'Thursday Scales',NULL,32,3,NULL,NULL,NULL,1,NULL,'fd2372ae',0);
CREATE TABLE deals (
	game TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	deal TEXT NOT NULL, 
	PRIMARY KEY (game, "key")
);
INSERT INTO "deals" VALUES('daily','2027-01-15','{"secret":[8,3,5,4],"solution":[1,7,3,9],"first":0}');
CREATE TABLE device_links (
	token_hash TEXT NOT NULL, 
	link_hash TEXT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	PRIMARY KEY (token_hash), 
	UNIQUE (link_hash)
);
CREATE TABLE dropped_members (
	uid TEXT NOT NULL, 
	removed BOOLEAN NOT NULL, 
	device_hash TEXT, 
	link_hash TEXT, 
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
INSERT INTO "entries" VALUES(1,3,3,'in',0,NULL,3,0);
INSERT INTO "entries" VALUES(1,4,4,'in',0,NULL,1,0);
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
INSERT INTO "erasures" VALUES('22cc71ceb2195b62fc18c4767e4cf139','member',0);
INSERT INTO "erasures" VALUES('a71229d70eb6575dbccc443b3682ffd4','member',0);
INSERT INTO "erasures" VALUES('98b2a4803afa5b666acf6b28b4c27962','member',0);
CREATE TABLE events (
	room_id BIGINT NOT NULL, 
	seq INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (room_id, seq), 
	FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE
);
INSERT INTO "events" VALUES(1887436800000369332,0,'{"at":1800000000000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":null,"turn_seconds":null,"helper":true},"hot_seat":false,"guided":false,"booking":null,"deal":null}');
INSERT INTO "events" VALUES(1887436800000369332,1,'{"at":1800000000000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436800000369332,2,'{"at":1800000000000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436800000369332,3,'{"at":1800000000000,"act":[0,"act-0"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436800000369332,4,'{"at":1800000000000,"act":[1,"act-1"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436800000369332,5,'{"at":1800000000000,"act":null,"type":"started","deal":{"secrets":[[1,8,4,7],[2,8,4,6]],"first":0}}');
INSERT INTO "events" VALUES(1887436800000369332,6,'{"at":1800000000000,"act":[0,"act-2"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436800000369332,7,'{"at":1800000000000,"act":[1,"act-3"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436800000369332,8,'{"at":1800000000000,"act":[0,"act-4"],"type":"acted","seat":0,"action":{"type":"ask","mine":"A","theirs":"A"}}');
INSERT INTO "events" VALUES(1887436800000369332,9,'{"at":1800000000000,"act":[1,"act-5"],"type":"acted","seat":1,"action":{"type":"resign"}}');
INSERT INTO "events" VALUES(1887436800000369332,10,'{"at":1800000000000,"act":[0,"act-6"],"type":"options_changed","options":{"setup_seconds":null,"turn_seconds":null,"helper":false}}');
INSERT INTO "events" VALUES(1887436800000369332,11,'{"at":1800000000000,"act":[0,"act-7"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436800000369332,12,'{"at":1800000000000,"act":[1,"act-8"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436800000369332,13,'{"at":1800000000000,"act":null,"type":"started","deal":{"secrets":[[2,3,9,6],[1,7,4,8]],"first":0}}');
INSERT INTO "events" VALUES(1887436800000369332,14,'{"at":1800000000000,"act":[0,"act-9"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436800000369332,15,'{"at":1800000000000,"act":[1,"act-10"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436800000369332,16,'{"at":1800000000000,"act":[0,"act-11"],"type":"acted","seat":0,"action":{"type":"ask","mine":"AD","theirs":"BC"}}');
INSERT INTO "events" VALUES(1887436800000369333,0,'{"at":1800000000000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":null,"deal":null}');
INSERT INTO "events" VALUES(1887436800000369333,1,'{"at":1800000000000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436800000369333,2,'{"at":1800000000000,"act":null,"type":"joined","seat":1,"bot":"easy"}');
INSERT INTO "events" VALUES(1887436800000369333,3,'{"at":1800000000000,"act":null,"type":"started","deal":{"secrets":[[2,7,3,8],[8,3,5,4]],"first":0}}');
INSERT INTO "events" VALUES(1887436800000369333,4,'{"at":1800000000000,"act":[0,"act-13"],"type":"acted","seat":0,"action":{"type":"resign"}}');
INSERT INTO "events" VALUES(1887436800000369334,0,'{"at":1800000000000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":null,"turn_seconds":null,"helper":true},"hot_seat":false,"guided":false,"booking":null,"deal":null}');
INSERT INTO "events" VALUES(1887436800000369334,1,'{"at":1800000000000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436800000369334,2,'{"at":1800000000000,"act":null,"type":"joined","seat":1,"bot":"hard"}');
INSERT INTO "events" VALUES(1887436800000369334,3,'{"at":1800000000000,"act":null,"type":"started","deal":{"secrets":[[2,7,6,5],[8,9,1,2]],"first":0}}');
INSERT INTO "events" VALUES(1887436800000369334,4,'{"at":1800000003000,"act":null,"type":"acted","seat":1,"action":{"type":"lock","digits":[5,3,8,4]}}');
INSERT INTO "events" VALUES(1887436803146097335,0,'{"at":1800000003000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":null,"turn_seconds":null,"helper":true},"hot_seat":true,"guided":false,"booking":null,"deal":null}');
INSERT INTO "events" VALUES(1887436803146097335,1,'{"at":1800000003000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436803146097335,2,'{"at":1800000003000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436803146097335,3,'{"at":1800000003000,"act":null,"type":"started","deal":{"secrets":[[9,3,7,1],[9,1,3,7]],"first":0}}');
INSERT INTO "events" VALUES(1887436803146097335,4,'{"at":1800000003000,"act":[0,"act-14"],"type":"handed","seat":0}');
INSERT INTO "events" VALUES(1887436803146097335,5,'{"at":1800000003000,"act":[0,"act-15"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436803146097335,6,'{"at":1800000003000,"act":null,"type":"handed","seat":null}');
INSERT INTO "events" VALUES(1887436803146097336,0,'{"at":1800000003000,"act":null,"type":"opened","format":1,"game":"coop","options":{"players":4,"turn_seconds":null,"helper":true},"hot_seat":false,"guided":false,"booking":null,"deal":null}');
INSERT INTO "events" VALUES(1887436803146097336,1,'{"at":1800000003000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436803146097336,2,'{"at":1800000003000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436803146097336,3,'{"at":1800000003000,"act":null,"type":"joined","seat":2,"bot":"medium"}');
INSERT INTO "events" VALUES(1887436803146097336,4,'{"at":1800000003000,"act":null,"type":"joined","seat":3,"bot":"medium"}');
INSERT INTO "events" VALUES(1887436803146097336,5,'{"at":1800000003000,"act":[0,"act-16"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436803146097336,6,'{"at":1800000003000,"act":[1,"act-17"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436803146097336,7,'{"at":1800000003000,"act":null,"type":"started","deal":{"shuffle":[8,6,3,5,6,2,3,9,8,4,1,2,6,5,6,9,1,4,1,6,8,9,4,5,1,8,9,7,6,3,2,7,5,2,2,3,1,2,4,7,8,3,9,5,4,8,4,2,1,4,5,6,5,7,1,2,7,8,9,7,8,9,1,4,7,9,6,5,2,3,7,7,8,3,9,6,7,5,3,3,4,1,8,2,4,3,6,1,9,5],"first":0}}');
INSERT INTO "events" VALUES(1887436803146097336,8,'{"at":1800000003000,"act":[0,"act-18"],"type":"acted","seat":0,"action":{"type":"match","plays":[{"card":3,"pile":2},{"card":5,"pile":4}]}}');
INSERT INTO "events" VALUES(1887436803146097336,9,'{"at":1800000003000,"act":[1,"act-19"],"type":"acted","seat":1,"action":{"type":"match","plays":[{"card":2,"pile":1},{"card":3,"pile":2}]}}');
INSERT INTO "events" VALUES(1887436803146097336,10,'{"at":1800000006000,"act":null,"type":"acted","seat":2,"action":{"type":"match","plays":[{"card":6,"pile":5},{"card":6,"pile":5}]}}');
INSERT INTO "events" VALUES(1887436803146097336,11,'{"at":1800000009000,"act":null,"type":"acted","seat":3,"action":{"type":"match","plays":[{"card":1,"pile":0},{"card":6,"pile":5}]}}');
INSERT INTO "events" VALUES(1887436803146097336,12,'{"at":1800000009000,"act":[0,"act-20"],"type":"acted","seat":0,"action":{"type":"match","plays":[{"card":6,"pile":5},{"card":6,"pile":5}]}}');
INSERT INTO "events" VALUES(1887436803146097336,13,'{"at":1800000009000,"act":[1,"act-21"],"type":"acted","seat":1,"action":{"type":"match","plays":[{"card":4,"pile":3},{"card":4,"pile":3}]}}');
INSERT INTO "events" VALUES(1887436809437553337,0,'{"at":1800000009000,"act":null,"type":"opened","format":1,"game":"coop","options":{"players":2,"turn_seconds":null,"helper":true},"hot_seat":false,"guided":false,"booking":null,"deal":null}');
INSERT INTO "events" VALUES(1887436809437553337,1,'{"at":1800000009000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436809437553337,2,'{"at":1800000009000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436809437553337,3,'{"at":1800000009000,"act":[0,"act-22"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436809437553337,4,'{"at":1800000009000,"act":[1,"act-23"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436809437553337,5,'{"at":1800000009000,"act":null,"type":"started","deal":{"shuffle":[6,6,2,3,8,8,9,6,5,7,8,6,3,7,7,4,1,3,4,4,4,7,1,6,9,3,8,6,1,9,7,1,7,2,1,7,7,9,2,2,4,1,4,3,1,3,6,2,2,9,2,3,5,1,5,2,5,1,2,8,7,9,5,6,4,5,8,2,3,8,8,5,5,4,8,4,1,5,6,9,9,9,8,5,4,9,7,3,6,3],"first":0}}');
INSERT INTO "events" VALUES(1887436809437553337,6,'{"at":1800000009000,"act":[0,"act-24"],"type":"acted","seat":0,"action":{"type":"discard","cards":[6,8]}}');
INSERT INTO "events" VALUES(1887436809437553337,7,'{"at":1800000009000,"act":[1,"act-25"],"type":"acted","seat":1,"action":{"type":"discard","cards":[8,9]}}');
INSERT INTO "events" VALUES(1887436809437553337,8,'{"at":1800000009000,"act":[0,"act-26"],"type":"acted","seat":0,"action":{"type":"discard","cards":[6,9]}}');
INSERT INTO "events" VALUES(1887436809437553337,9,'{"at":1800000009000,"act":[1,"act-27"],"type":"acted","seat":1,"action":{"type":"discard","cards":[6,7]}}');
INSERT INTO "events" VALUES(1887436809437553337,10,'{"at":1800000010000,"act":[0,"act-28"],"type":"acted","seat":0,"action":{"type":"discard","cards":[7,9]}}');
INSERT INTO "events" VALUES(1887436809437553337,11,'{"at":1800000010000,"act":[1,"act-29"],"type":"acted","seat":1,"action":{"type":"discard","cards":[4,5]}}');
INSERT INTO "events" VALUES(1887436809437553337,12,'{"at":1800000010000,"act":[0,"act-30"],"type":"acted","seat":0,"action":{"type":"discard","cards":[3,3]}}');
INSERT INTO "events" VALUES(1887436809437553337,13,'{"at":1800000010000,"act":[1,"act-31"],"type":"acted","seat":1,"action":{"type":"discard","cards":[1,3]}}');
INSERT INTO "events" VALUES(1887436810486129338,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"coop","options":{"players":2,"turn_seconds":600,"helper":true},"hot_seat":false,"guided":false,"booking":null,"deal":null}');
INSERT INTO "events" VALUES(1887436810486129338,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810486129338,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810486129338,3,'{"at":1800000010000,"act":[0,"act-32"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810486129338,4,'{"at":1800000010000,"act":[1,"act-33"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810486129338,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"shuffle":[5,1,1,5,8,5,6,1,7,1,6,4,2,7,7,9,2,2,6,2,7,9,8,4,3,9,2,7,6,3,3,8,4,4,7,3,3,5,6,1,5,1,8,5,3,8,8,4,9,9,9,2,9,8,3,2,5,1,7,3,3,3,7,8,4,9,9,5,6,7,1,6,8,1,6,6,4,9,2,4,4,5,1,8,4,7,6,2,2,5],"first":0}}');
INSERT INTO "events" VALUES(1887436810486129338,6,'{"at":1800000010000,"act":[0,"act-34"],"type":"acted","seat":0,"action":{"type":"match","plays":[{"card":1,"pile":0},{"card":1,"pile":0}]}}');
INSERT INTO "events" VALUES(1887436810486129339,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":null,"deal":null}');
INSERT INTO "events" VALUES(1887436810486129339,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810486129339,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810486129339,3,'{"at":1800000010000,"act":[0,"act-35"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810486129340,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":null,"deal":null}');
INSERT INTO "events" VALUES(1887436810486129340,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810486129340,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810486129340,3,'{"at":1800000010000,"act":[0,"act-36"],"type":"closed"}');
INSERT INTO "events" VALUES(1887436810486129341,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":null,"turn_seconds":null,"helper":true},"hot_seat":false,"guided":false,"booking":null,"deal":null}');
INSERT INTO "events" VALUES(1887436810486129341,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810486129341,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810486129341,3,'{"at":1800000010000,"act":[0,"act-37"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810486129341,4,'{"at":1800000010000,"act":[1,"act-38"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810486129341,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"secrets":[[7,5,6,2],[5,6,0,9]],"first":0}}');
INSERT INTO "events" VALUES(1887436810486129341,6,'{"at":1800000010000,"act":[0,"act-39"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810486129341,7,'{"at":1800000010000,"act":[1,"act-40"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810486129341,8,'{"at":1800000010000,"act":[0,"act-41"],"type":"acted","seat":0,"action":{"type":"resign"}}');
INSERT INTO "events" VALUES(1887436810486129342,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"daily","options":{"day":"2027-01-15"},"hot_seat":false,"guided":false,"booking":null,"deal":{"secret":[8,3,5,4],"solution":[1,7,3,9],"first":0}}');
INSERT INTO "events" VALUES(1887436810486129342,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810486129342,2,'{"at":1800000010000,"act":null,"type":"started","deal":{"secret":[8,3,5,4],"solution":[1,7,3,9],"first":0}}');
INSERT INTO "events" VALUES(1887436810486129342,3,'{"at":1800000010000,"act":[0,"act-42"],"type":"acted","seat":0,"action":{"type":"ask","mine":"A","theirs":"A"}}');
INSERT INTO "events" VALUES(1887436810486129342,4,'{"at":1800000010000,"act":[0,"act-43"],"type":"acted","seat":0,"action":{"type":"guess","digits":[1,7,3,9]}}');
INSERT INTO "events" VALUES(1887436810486129343,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 1, board 1","wait_seconds":180,"first":0},"deal":null}');
INSERT INTO "events" VALUES(1887436810486129343,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810486129343,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810486129344,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 1, board 2","wait_seconds":180,"first":0},"deal":null}');
INSERT INTO "events" VALUES(1887436810486129344,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810486129344,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810486129343,3,'{"at":1800000010000,"act":[0,"act-44"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810486129343,4,'{"at":1800000010000,"act":[1,"act-45"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810486129343,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"secrets":[[8,4,3,5],[6,4,7,3]],"first":0}}');
INSERT INTO "events" VALUES(1887436810486129343,6,'{"at":1800000010000,"act":[0,"act-46"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810486129343,7,'{"at":1800000010000,"act":[1,"act-47"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810486129343,8,'{"at":1800000010000,"act":[0,"act-48"],"type":"acted","seat":0,"action":{"type":"guess","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810486129344,3,'{"at":1800000010000,"act":[0,"act-49"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810486129344,4,'{"at":1800000010000,"act":[1,"act-50"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810486129344,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"secrets":[[2,7,3,8],[6,4,7,3]],"first":0}}');
INSERT INTO "events" VALUES(1887436810486129344,6,'{"at":1800000010000,"act":[0,"act-51"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810486129344,7,'{"at":1800000010000,"act":[1,"act-52"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810486129344,8,'{"at":1800000010000,"act":[0,"act-53"],"type":"acted","seat":0,"action":{"type":"guess","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810486129345,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 1, board 1","wait_seconds":180,"first":0},"deal":null}');
INSERT INTO "events" VALUES(1887436810486129345,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810486129345,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810486129346,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 1, board 2","wait_seconds":180,"first":0},"deal":null}');
INSERT INTO "events" VALUES(1887436810486129346,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810486129346,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810486129345,3,'{"at":1800000010000,"act":null,"type":"stopped","winners":[0],"reason":"forfeit"}');
INSERT INTO "events" VALUES(1887436810486129346,3,'{"at":1800000010000,"act":null,"type":"stopped","winners":[1],"reason":"forfeit"}');
INSERT INTO "events" VALUES(1887436810486129347,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 2, board 1","wait_seconds":180,"first":0},"deal":null}');
INSERT INTO "events" VALUES(1887436810486129347,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810486129347,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810486129347,3,'{"at":1800000010000,"act":[0,"act-54"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810486129347,4,'{"at":1800000010000,"act":[1,"act-55"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810486129347,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"secrets":[[3,2,6,9],[0,9,3,8]],"first":0}}');
INSERT INTO "events" VALUES(1887436810486129347,6,'{"at":1800000010000,"act":[0,"act-56"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810486129347,7,'{"at":1800000010000,"act":[1,"act-57"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810486129347,8,'{"at":1800000010000,"act":[0,"act-58"],"type":"acted","seat":0,"action":{"type":"ask","mine":"A","theirs":"B"}}');
INSERT INTO "events" VALUES(1887436803146097336,14,'{"at":1800000012000,"act":null,"type":"acted","seat":2,"action":{"type":"sum","pile":2,"under":5,"top":8}}');
INSERT INTO "events" VALUES(1887436803146097336,15,'{"at":1800000016000,"act":null,"type":"acted","seat":3,"action":{"type":"sum","pile":5,"under":7,"top":9}}');
CREATE TABLE games (
	room_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	ended_at BIGINT NOT NULL, 
	turns INTEGER NOT NULL, 
	winners INTEGER NOT NULL, 
	reason TEXT NOT NULL, 
	bot TEXT, 
	PRIMARY KEY (room_id, number), 
	FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "games" VALUES(1887436800000369332,1,1800000000000,1,1,'resign',NULL);
INSERT INTO "games" VALUES(1887436800000369333,1,1800000000000,0,2,'resign','easy');
INSERT INTO "games" VALUES(1887436809437553337,1,1800000010000,8,0,'out_of_cards',NULL);
INSERT INTO "games" VALUES(1887436810486129341,1,1800000010000,0,2,'resign',NULL);
INSERT INTO "games" VALUES(1887436810486129342,1,1800000010000,2,1,'guess',NULL);
INSERT INTO "games" VALUES(1887436810486129343,1,1800000010000,1,1,'guess',NULL);
INSERT INTO "games" VALUES(1887436810486129344,1,1800000010000,1,1,'guess',NULL);
CREATE TABLE heartbeats (
	id BIGINT NOT NULL, 
	first_at BIGINT NOT NULL, 
	last_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "heartbeats" VALUES(3324565083000460593,1800000000000,1800000030000);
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
INSERT INTO "journal" VALUES(1,0,1800000010000,'corrected',1,1,3,2,'first','second');
INSERT INTO "journal" VALUES(2,0,1800000010000,'ended',1,1,1,6,NULL,'first_by_forfeit');
INSERT INTO "journal" VALUES(2,1,1800000010000,'ended',1,2,5,2,NULL,'second_by_forfeit');
INSERT INTO "journal" VALUES(2,2,1800000010000,'struck_off',1,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE members (
	id INTEGER NOT NULL, 
	name TEXT, 
	removed BOOLEAN NOT NULL, 
	device_hash TEXT, 
	link_hash TEXT, uid TEXT, merged_into INTEGER, signed_up_night INTEGER, 
	PRIMARY KEY (id), 
	UNIQUE (device_hash), 
	UNIQUE (link_hash)
);
INSERT INTO "members" VALUES(1,'Ana',0,'5c58671dc587fc7a1c26262a01a8a7e0fae9c556727db3780902e65a39b7ce67',NULL,'df2e127004f76acbca8435a180def566',NULL,1);
INSERT INTO "members" VALUES(2,'Sam',0,'52bfc46bb52077217509475a281c6007bb6d30adde8c75226e79b52866410a3e',NULL,'3576bbe072e120b801da6bafa071beda',NULL,1);
INSERT INTO "members" VALUES(3,NULL,1,NULL,NULL,'22cc71ceb2195b62fc18c4767e4cf139',NULL,1);
INSERT INTO "members" VALUES(4,'Kim',0,'eb756ac804bf6d9afba3a3ab1fff1ec3520126ff55fd210a83df048f24ea2407',NULL,'b206b4dd87b78fc3bac5229b5bce3502',NULL,1);
INSERT INTO "members" VALUES(5,NULL,1,NULL,NULL,'a71229d70eb6575dbccc443b3682ffd4',NULL,NULL);
INSERT INTO "members" VALUES(6,NULL,1,NULL,NULL,'98b2a4803afa5b666acf6b28b4c27962',NULL,NULL);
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
INSERT INTO "nights" VALUES(1,'FQE94H',1800000010000,'swiss',1,'{"setup_seconds":60,"turn_seconds":120,"helper":true}',180,'final',1,0,NULL,3,0,0,1,0,0,NULL,0);
INSERT INTO "nights" VALUES(2,'7DVP5K',1800000010000,'swiss',3,'{"setup_seconds":60,"turn_seconds":120,"helper":true}',180,'running',2,0,NULL,2,0,0,1,0,0,NULL,1);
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
INSERT INTO "notes" VALUES(1887436800000369332,0,'0389',2,'x');
INSERT INTO "notes" VALUES(1887436800000369332,0,'A3',2,'x');
INSERT INTO "notes" VALUES(1887436800000369332,0,'guess',2,'25__');
CREATE TABLE organiser_keys (
	key_hash TEXT NOT NULL, kind TEXT DEFAULT 'link' NOT NULL, name TEXT, at BIGINT, 
	PRIMARY KEY (key_hash)
);
INSERT INTO "organiser_keys" VALUES('708114adf10062f89d66ecda7b095b817505fa1fb43114f51b43555be4f55171','link',NULL,NULL);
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
INSERT INTO "ratings" VALUES(3,1,1,1.440013466901398715e+03,194.594779807932,-60,0,0,1,1);
INSERT INTO "ratings" VALUES(4,1,1,1.55998653309860128499e+03,194.594779807932,60,1,0,0,1);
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
	updated_at BIGINT NOT NULL, game TEXT, deal_key TEXT, awaited INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (code)
);
INSERT INTO "rooms" VALUES(1887436800000369332,'NRKJYD','playing',NULL,1800000000000,'duel',NULL,2);
INSERT INTO "rooms" VALUES(1887436800000369333,'WP8PQX','over',NULL,1800000000000,'duel',NULL,0);
INSERT INTO "rooms" VALUES(1887436800000369334,'Y8X9WM','playing',NULL,1800000003000,'duel',NULL,1);
INSERT INTO "rooms" VALUES(1887436803146097335,'89F75V','playing',NULL,1800000003000,'duel',NULL,2);
INSERT INTO "rooms" VALUES(1887436803146097336,'AYYR25','playing',NULL,1800000016000,'coop',NULL,1);
INSERT INTO "rooms" VALUES(1887436809437553337,'NWE2CM','over',NULL,1800000010000,'coop',NULL,0);
INSERT INTO "rooms" VALUES(1887436810486129338,'D99E28','playing',1800000610000,1800000010000,'coop',NULL,2);
INSERT INTO "rooms" VALUES(1887436810486129339,'5PD9XW','lobby',NULL,1800000010000,'duel',NULL,2);
INSERT INTO "rooms" VALUES(1887436810486129340,'4E74FT','closed',NULL,1800000010000,'duel',NULL,0);
INSERT INTO "rooms" VALUES(1887436810486129341,'6C3MTC','over',NULL,1800000010000,'duel',NULL,0);
INSERT INTO "rooms" VALUES(1887436810486129342,'MPMA8V','over',NULL,1800000010000,'daily','2027-01-15',0);
INSERT INTO "rooms" VALUES(1887436810486129343,'W7HPCK','over',NULL,1800000010000,'duel',NULL,0);
INSERT INTO "rooms" VALUES(1887436810486129344,'XC67JC','over',NULL,1800000010000,'duel',NULL,0);
INSERT INTO "rooms" VALUES(1887436810486129345,'WWCTPF','over',NULL,1800000010000,'duel',NULL,0);
INSERT INTO "rooms" VALUES(1887436810486129346,'277Q8Q','over',NULL,1800000010000,'duel',NULL,0);
INSERT INTO "rooms" VALUES(1887436810486129347,'8QWCT4','playing',1800000130000,1800000010000,'duel',NULL,2);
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
	token_hash TEXT, 
	link_hash TEXT, 
	link_expires_at BIGINT, name_key TEXT, name_number INTEGER, 
	PRIMARY KEY (room_id, seat), 
	FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "seats" VALUES(1887436800000369332,0,'Ana','20a434755634a1888a9077edeffe7ce6525557e175f7b90d860714da84f80f2a',NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(1887436800000369332,1,'Sam','16e3b49bab09f9521b63c8622ffb31b8f44b49cf54142cd31f92312542c906a7',NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(1887436800000369333,0,'Ana','20a434755634a1888a9077edeffe7ce6525557e175f7b90d860714da84f80f2a',NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(1887436800000369333,1,'Easy bot',NULL,NULL,NULL,'duel_easy',NULL);
INSERT INTO "seats" VALUES(1887436800000369334,0,'Guest','1e3a99192f1f73374c1f64e309dc290f53a4c83884b9d260283fa260536b386e',NULL,NULL,'guest',NULL);
INSERT INTO "seats" VALUES(1887436800000369334,1,'Hard bot',NULL,NULL,NULL,'duel_hard',NULL);
INSERT INTO "seats" VALUES(1887436803146097335,0,'Ana','a3222780bf87be13034a0fbd2ebc3a61e5abbde6830977cc02c934804e091051',NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(1887436803146097335,1,'Easy bot','a3222780bf87be13034a0fbd2ebc3a61e5abbde6830977cc02c934804e091051',NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(1887436803146097336,0,'Ana','ca31cdcc6befc99a7841d359c998cbdb333f77d5eac1fbe716082feb326ef013',NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(1887436803146097336,1,'Sam','edcc0a7b849db0251e881b271aeb54dcdc49cb1c4e6d6090e054407e4ccb7e06',NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(1887436803146097336,2,'Bot',NULL,NULL,NULL,'coop_easy',NULL);
INSERT INTO "seats" VALUES(1887436803146097336,3,'Bot (2)',NULL,NULL,NULL,'coop_easy',2);
INSERT INTO "seats" VALUES(1887436809437553337,0,'Ana','b2fae6fdab2d2cb09b67ea1d8b08f392a862502ce1ed6372e7440bd703cbca14',NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(1887436809437553337,1,'Sam','7bdfa3ce5c0381a0292e8094efce023ab07025d243aa7d2471eb1f4e65894665',NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486129338,0,'Ana','291adbce46991436f5ef2b66cc8230fb51f2ae71c80b4a2b85c55f009e376c76',NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486129338,1,'Sam','a4b85d126e4994484e000f8cbc020de161d7fd34c119414a50919d80a54ce060',NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486129339,0,'Ana','af2a4e309799aa680f04b1aad5412668fe27487fa4baf8c7897a0af5b0891909',NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486129339,1,'Sam','eee2ccdb91d82f0a8dd148df79157adc6ac2b8f31f0fed284e36b760c5f76d6a',NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486129340,0,'Ana','fcf6adb74a505b020c24e5bc8178d8166cb6973badd737f2aefc0112f2bba103',NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486129340,1,'Sam','78e2480b88b93f0f99868f7fda87666f4787f7bed21184c601ef6d111aa51a29',NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486129341,0,'Ana','0565b8d2c316f2ff488ee88b9f7239eee3bcaf256052efefe59b0abcf51cc172',NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486129341,1,'Player 2','d258fd4bc315249758330cd78a4a6c75e970fdc0039977fe5e76d6aa4bd6d600',NULL,NULL,'erased',2);
INSERT INTO "seats" VALUES(1887436810486129342,0,'Ana','20a434755634a1888a9077edeffe7ce6525557e175f7b90d860714da84f80f2a',NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486129343,0,'Former member',NULL,NULL,NULL,'former_member',NULL);
INSERT INTO "seats" VALUES(1887436810486129343,1,'Sam','52bfc46bb52077217509475a281c6007bb6d30adde8c75226e79b52866410a3e',NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486129344,0,'Kim','eb756ac804bf6d9afba3a3ab1fff1ec3520126ff55fd210a83df048f24ea2407',NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486129344,1,'Ana','5c58671dc587fc7a1c26262a01a8a7e0fae9c556727db3780902e65a39b7ce67',NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486129345,0,'Ana','5c58671dc587fc7a1c26262a01a8a7e0fae9c556727db3780902e65a39b7ce67',NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486129345,1,'Former member',NULL,NULL,NULL,'former_member',NULL);
INSERT INTO "seats" VALUES(1887436810486129346,0,'Former member',NULL,NULL,NULL,'former_member',NULL);
INSERT INTO "seats" VALUES(1887436810486129346,1,'Sam','52bfc46bb52077217509475a281c6007bb6d30adde8c75226e79b52866410a3e',NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486129347,0,'Ana','5c58671dc587fc7a1c26262a01a8a7e0fae9c556727db3780902e65a39b7ce67',NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486129347,1,'Sam','52bfc46bb52077217509475a281c6007bb6d30adde8c75226e79b52866410a3e',NULL,NULL,NULL,NULL);
CREATE INDEX ix_rooms_status ON rooms (status);
CREATE INDEX ix_seats_token_hash ON seats (token_hash);
CREATE INDEX ix_entries_member_id ON entries (member_id);
CREATE INDEX ix_boards_first_id ON boards (first_id);
CREATE INDEX ix_boards_room_code ON boards (room_code);
CREATE INDEX ix_boards_second_id ON boards (second_id);
CREATE INDEX ix_ratings_night_id ON ratings (night_id);
COMMIT;
