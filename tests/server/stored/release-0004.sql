BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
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
	corrected BOOLEAN NOT NULL, 
	PRIMARY KEY (night_id, round, number), 
	FOREIGN KEY(night_id) REFERENCES nights (id), 
	FOREIGN KEY(first_id) REFERENCES members (id), 
	FOREIGN KEY(second_id) REFERENCES members (id)
);
INSERT INTO "boards" VALUES(1,1,1,1,3,0,'9Q9PAA','second',1,1);
INSERT INTO "boards" VALUES(1,1,2,5,4,0,'24RVK8','draw',1,0);
INSERT INTO "boards" VALUES(1,2,1,2,5,0,'N42W49','draw',1,0);
INSERT INTO "boards" VALUES(1,2,2,4,1,0,'QYKV5A','second',1,0);
INSERT INTO "boards" VALUES(1,2,3,3,6,0,'CMTT35','second_by_forfeit',0,0);
INSERT INTO "boards" VALUES(1,3,1,1,2,0,'AP3MCE','first',1,0);
INSERT INTO "boards" VALUES(1,3,2,5,6,0,'HA6HWM','first',1,0);
INSERT INTO "boards" VALUES(2,1,1,1,5,0,'DEDTC4','second',1,0);
INSERT INTO "boards" VALUES(2,1,2,3,4,0,'HXP6MW','first',1,0);
INSERT INTO "boards" VALUES(2,1,3,7,2,0,'55MARV','second',1,0);
INSERT INTO "boards" VALUES(2,2,1,5,3,0,'VTJVT6','second',1,0);
INSERT INTO "boards" VALUES(2,2,2,2,1,0,'A8VEKQ','second',1,0);
INSERT INTO "boards" VALUES(2,2,3,4,7,0,'ARE75N','draw',1,0);
INSERT INTO "boards" VALUES(2,3,1,3,1,0,'EERXHM','second',1,0);
INSERT INTO "boards" VALUES(2,3,2,4,2,0,'ATHD5X','first',1,0);
INSERT INTO "boards" VALUES(2,3,3,7,5,0,'8NY5C9','draw',1,0);
INSERT INTO "boards" VALUES(2,4,1,1,7,0,'X38WXC','first',1,0);
INSERT INTO "boards" VALUES(2,4,2,2,3,0,'W4H3R7','first',1,0);
INSERT INTO "boards" VALUES(2,4,3,5,4,0,'54WMAN','first',1,0);
INSERT INTO "boards" VALUES(2,5,1,4,1,0,'2VAXHT','first',1,0);
INSERT INTO "boards" VALUES(2,5,2,5,2,0,'AFVNYD','second',1,0);
INSERT INTO "boards" VALUES(2,5,3,7,3,0,'HQ4PFV','second',1,0);
INSERT INTO "boards" VALUES(3,1,1,2,1,0,'Q7ANMP','second',1,1);
INSERT INTO "boards" VALUES(3,1,2,3,4,0,'HDKD8D','draw',1,0);
INSERT INTO "boards" VALUES(3,2,1,1,3,0,'D9D7KP',NULL,0,0);
INSERT INTO "boards" VALUES(3,2,2,4,5,0,'N39D9T',NULL,0,0);
INSERT INTO "boards" VALUES(3,2,3,6,2,0,'XKH32C','first',1,0);
CREATE TABLE claims (
	device_hash TEXT NOT NULL, 
	member_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	at BIGINT NOT NULL, 
	PRIMARY KEY (device_hash), 
	FOREIGN KEY(member_id) REFERENCES members (id), 
	UNIQUE (number)
);
CREATE TABLE club (
	id INTEGER NOT NULL, 
	name TEXT, 
	address TEXT, 
	version BIGINT NOT NULL, 
	seats_version BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "club" VALUES(1,'The Thursday Scales',NULL,104,2);
CREATE TABLE entries (
	night_id INTEGER NOT NULL, 
	member_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	status TEXT NOT NULL, 
	PRIMARY KEY (night_id, member_id), 
	FOREIGN KEY(night_id) REFERENCES nights (id), 
	FOREIGN KEY(member_id) REFERENCES members (id)
);
INSERT INTO "entries" VALUES(1,1,1,'in');
INSERT INTO "entries" VALUES(1,2,2,'in');
INSERT INTO "entries" VALUES(1,3,3,'absent');
INSERT INTO "entries" VALUES(1,4,4,'in');
INSERT INTO "entries" VALUES(1,5,5,'in');
INSERT INTO "entries" VALUES(1,6,6,'in');
INSERT INTO "entries" VALUES(2,1,1,'in');
INSERT INTO "entries" VALUES(2,2,2,'in');
INSERT INTO "entries" VALUES(2,3,3,'in');
INSERT INTO "entries" VALUES(2,4,4,'in');
INSERT INTO "entries" VALUES(2,5,5,'in');
INSERT INTO "entries" VALUES(2,7,6,'in');
INSERT INTO "entries" VALUES(3,1,1,'in');
INSERT INTO "entries" VALUES(3,2,2,'in');
INSERT INTO "entries" VALUES(3,3,3,'in');
INSERT INTO "entries" VALUES(3,4,4,'in');
INSERT INTO "entries" VALUES(3,5,5,'in');
INSERT INTO "entries" VALUES(3,6,6,'in');
CREATE TABLE events (
	room_id BIGINT NOT NULL, 
	seq INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (room_id, seq), 
	FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE
);
INSERT INTO "events" VALUES(1887436800001004368,0,'{"at":1800000000000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":null,"turn_seconds":null,"helper":true},"hot_seat":false,"guided":false,"booking":null}');
INSERT INTO "events" VALUES(1887436800001004368,1,'{"at":1800000000000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436800001004368,2,'{"at":1800000000000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436800001004368,3,'{"at":1800000000000,"act":[0,"act-0"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436800001004368,4,'{"at":1800000000000,"act":[1,"act-1"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436800001004368,5,'{"at":1800000000000,"act":null,"type":"started","deal":{"secrets":[[2,6,8,4],[9,4,7,0]],"first":0}}');
INSERT INTO "events" VALUES(1887436800001004368,6,'{"at":1800000000000,"act":[0,"act-2"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436800001004368,7,'{"at":1800000000000,"act":[1,"act-3"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436800001004368,8,'{"at":1800000000000,"act":[0,"act-4"],"type":"acted","seat":0,"action":{"type":"ask","mine":"A","theirs":"A"}}');
INSERT INTO "events" VALUES(1887436800001004368,9,'{"at":1800000000000,"act":[1,"act-5"],"type":"acted","seat":1,"action":{"type":"resign"}}');
INSERT INTO "events" VALUES(1887436800001004368,10,'{"at":1800000000000,"act":[0,"act-6"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436800001004368,11,'{"at":1800000000000,"act":[1,"act-7"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436800001004368,12,'{"at":1800000000000,"act":null,"type":"started","deal":{"secrets":[[9,0,5,6],[0,9,8,3]],"first":0}}');
INSERT INTO "events" VALUES(1887436800001004368,13,'{"at":1800000000000,"act":[0,"act-8"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436800001004368,14,'{"at":1800000000000,"act":[1,"act-9"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436800001004368,15,'{"at":1800000000000,"act":[0,"act-10"],"type":"acted","seat":0,"action":{"type":"ask","mine":"AD","theirs":"BC"}}');
INSERT INTO "events" VALUES(1887436800001004369,0,'{"at":1800000000000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":null}');
INSERT INTO "events" VALUES(1887436800001004369,1,'{"at":1800000000000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436800001004369,2,'{"at":1800000000000,"act":null,"type":"joined","seat":1,"bot":"easy"}');
INSERT INTO "events" VALUES(1887436800001004369,3,'{"at":1800000000000,"act":null,"type":"started","deal":{"secrets":[[4,3,7,6],[9,6,1,4]],"first":0}}');
INSERT INTO "events" VALUES(1887436800001004369,4,'{"at":1800000000000,"act":[0,"act-11"],"type":"acted","seat":0,"action":{"type":"resign"}}');
INSERT INTO "events" VALUES(1887436800001004370,0,'{"at":1800000000000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":null,"turn_seconds":null,"helper":true},"hot_seat":false,"guided":false,"booking":null}');
INSERT INTO "events" VALUES(1887436800001004370,1,'{"at":1800000000000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436800001004370,2,'{"at":1800000000000,"act":null,"type":"joined","seat":1,"bot":"hard"}');
INSERT INTO "events" VALUES(1887436800001004370,3,'{"at":1800000000000,"act":null,"type":"started","deal":{"secrets":[[4,8,7,1],[8,3,5,4]],"first":0}}');
INSERT INTO "events" VALUES(1887436800001004370,4,'{"at":1800000003000,"act":null,"type":"acted","seat":1,"action":{"type":"lock","digits":[5,3,8,4]}}');
INSERT INTO "events" VALUES(1887436803146732371,0,'{"at":1800000003000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":null,"turn_seconds":null,"helper":true},"hot_seat":true,"guided":false,"booking":null}');
INSERT INTO "events" VALUES(1887436803146732371,1,'{"at":1800000003000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436803146732371,2,'{"at":1800000003000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436803146732371,3,'{"at":1800000003000,"act":null,"type":"started","deal":{"secrets":[[4,6,1,9],[1,8,6,5]],"first":0}}');
INSERT INTO "events" VALUES(1887436803146732371,4,'{"at":1800000003000,"act":[0,"act-12"],"type":"handed","seat":0}');
INSERT INTO "events" VALUES(1887436803146732371,5,'{"at":1800000003000,"act":[0,"act-13"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436803146732371,6,'{"at":1800000003000,"act":null,"type":"handed","seat":null}');
INSERT INTO "events" VALUES(1887436803146732372,0,'{"at":1800000003000,"act":null,"type":"opened","format":1,"game":"coop","options":{"players":4,"turn_seconds":null,"helper":true},"hot_seat":false,"guided":false,"booking":null}');
INSERT INTO "events" VALUES(1887436803146732372,1,'{"at":1800000003000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436803146732372,2,'{"at":1800000003000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436803146732372,3,'{"at":1800000003000,"act":null,"type":"joined","seat":2,"bot":"medium"}');
INSERT INTO "events" VALUES(1887436803146732372,4,'{"at":1800000003000,"act":null,"type":"joined","seat":3,"bot":"medium"}');
INSERT INTO "events" VALUES(1887436803146732372,5,'{"at":1800000003000,"act":[0,"act-14"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436803146732372,6,'{"at":1800000003000,"act":[1,"act-15"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436803146732372,7,'{"at":1800000003000,"act":null,"type":"started","deal":{"shuffle":[2,6,9,1,3,2,5,8,9,5,4,7,6,6,4,2,6,5,5,3,3,4,1,6,7,6,5,3,4,7,8,4,1,1,1,7,3,8,4,2,8,8,5,5,9,2,9,3,2,1,8,9,6,4,6,1,7,2,9,9,9,5,6,8,7,2,5,3,6,4,7,8,3,9,2,7,2,7,9,3,7,8,8,5,1,4,3,4,1,1],"first":0}}');
INSERT INTO "events" VALUES(1887436803146732372,8,'{"at":1800000003000,"act":[0,"act-16"],"type":"acted","seat":0,"action":{"type":"match","plays":[{"card":1,"pile":0},{"card":2,"pile":1}]}}');
INSERT INTO "events" VALUES(1887436803146732372,9,'{"at":1800000003000,"act":[1,"act-17"],"type":"acted","seat":1,"action":{"type":"match","plays":[{"card":2,"pile":1},{"card":5,"pile":4}]}}');
INSERT INTO "events" VALUES(1887436803146732372,10,'{"at":1800000006000,"act":null,"type":"acted","seat":2,"action":{"type":"match","plays":[{"card":6,"pile":5},{"card":6,"pile":5}]}}');
INSERT INTO "events" VALUES(1887436803146732372,11,'{"at":1800000009000,"act":null,"type":"acted","seat":3,"action":{"type":"match","plays":[{"card":3,"pile":2},{"card":6,"pile":5}]}}');
INSERT INTO "events" VALUES(1887436803146732372,12,'{"at":1800000009000,"act":[0,"act-18"],"type":"acted","seat":0,"action":{"type":"match","plays":[{"card":3,"pile":2},{"card":3,"pile":2}]}}');
INSERT INTO "events" VALUES(1887436803146732372,13,'{"at":1800000009000,"act":[1,"act-19"],"type":"acted","seat":1,"action":{"type":"match","plays":[{"card":1,"pile":0},{"card":5,"pile":4}]}}');
INSERT INTO "events" VALUES(1887436809438188373,0,'{"at":1800000009000,"act":null,"type":"opened","format":1,"game":"coop","options":{"players":2,"turn_seconds":null,"helper":true},"hot_seat":false,"guided":false,"booking":null}');
INSERT INTO "events" VALUES(1887436809438188373,1,'{"at":1800000009000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436809438188373,2,'{"at":1800000009000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436809438188373,3,'{"at":1800000009000,"act":[0,"act-20"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436809438188373,4,'{"at":1800000009000,"act":[1,"act-21"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436809438188373,5,'{"at":1800000009000,"act":null,"type":"started","deal":{"shuffle":[8,5,3,5,7,6,4,9,7,8,9,6,2,2,6,5,3,8,8,6,6,9,5,9,2,2,7,7,3,3,1,8,9,5,5,9,1,1,9,1,7,6,2,3,8,4,9,2,9,3,8,2,2,4,1,4,7,4,5,7,8,7,8,2,2,3,6,1,3,4,1,4,6,1,4,8,6,3,5,7,1,4,1,7,6,5,5,3,9,4],"first":0}}');
INSERT INTO "events" VALUES(1887436809438188373,6,'{"at":1800000009000,"act":[0,"act-22"],"type":"acted","seat":0,"action":{"type":"discard","cards":[7,8]}}');
INSERT INTO "events" VALUES(1887436809438188373,7,'{"at":1800000009000,"act":[1,"act-23"],"type":"acted","seat":1,"action":{"type":"discard","cards":[8,9]}}');
INSERT INTO "events" VALUES(1887436809438188373,8,'{"at":1800000009000,"act":[0,"act-24"],"type":"acted","seat":0,"action":{"type":"discard","cards":[5,7]}}');
INSERT INTO "events" VALUES(1887436809438188373,9,'{"at":1800000009000,"act":[1,"act-25"],"type":"acted","seat":1,"action":{"type":"discard","cards":[7,8]}}');
INSERT INTO "events" VALUES(1887436809438188373,10,'{"at":1800000010000,"act":[0,"act-26"],"type":"acted","seat":0,"action":{"type":"discard","cards":[5,7]}}');
INSERT INTO "events" VALUES(1887436809438188373,11,'{"at":1800000010000,"act":[1,"act-27"],"type":"acted","seat":1,"action":{"type":"discard","cards":[6,8]}}');
INSERT INTO "events" VALUES(1887436809438188373,12,'{"at":1800000010000,"act":[0,"act-28"],"type":"acted","seat":0,"action":{"type":"discard","cards":[4,5]}}');
INSERT INTO "events" VALUES(1887436809438188373,13,'{"at":1800000010000,"act":[1,"act-29"],"type":"acted","seat":1,"action":{"type":"discard","cards":[4,6]}}');
INSERT INTO "events" VALUES(1887436809438188373,14,'{"at":1800000010000,"act":[0,"act-30"],"type":"acted","seat":0,"action":{"type":"discard","cards":[2,3]}}');
INSERT INTO "events" VALUES(1887436810486764374,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"coop","options":{"players":2,"turn_seconds":600,"helper":true},"hot_seat":false,"guided":false,"booking":null}');
INSERT INTO "events" VALUES(1887436810486764374,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810486764374,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810486764374,3,'{"at":1800000010000,"act":[0,"act-31"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810486764374,4,'{"at":1800000010000,"act":[1,"act-32"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810486764374,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"shuffle":[1,1,8,2,3,6,4,2,5,3,5,1,9,2,9,5,1,9,9,1,4,9,3,6,3,6,6,5,7,2,4,9,1,6,3,4,1,4,6,2,3,2,9,7,7,8,7,8,1,4,8,6,3,3,6,5,3,3,7,8,4,6,5,2,7,1,8,9,2,7,9,8,1,5,4,4,8,7,4,6,8,2,2,7,5,5,9,8,5,7],"first":0}}');
INSERT INTO "events" VALUES(1887436810486764374,6,'{"at":1800000010000,"act":[0,"act-33"],"type":"acted","seat":0,"action":{"type":"match","plays":[{"card":1,"pile":0},{"card":1,"pile":0}]}}');
INSERT INTO "events" VALUES(1887436810486764375,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":null}');
INSERT INTO "events" VALUES(1887436810486764375,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810486764375,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810486764375,3,'{"at":1800000010000,"act":[0,"act-34"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810486764376,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 1, board 1","wait_seconds":180,"first":0}}');
INSERT INTO "events" VALUES(1887436810486764376,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810486764376,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810486764377,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 1, board 2","wait_seconds":180,"first":0}}');
INSERT INTO "events" VALUES(1887436810486764377,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810486764377,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810486764376,3,'{"at":1800000010000,"act":[0,"act-35"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810486764376,4,'{"at":1800000010000,"act":[1,"act-36"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810486764376,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"secrets":[[9,5,0,6],[9,2,3,6]],"first":0}}');
INSERT INTO "events" VALUES(1887436810486764376,6,'{"at":1800000010000,"act":[0,"act-37"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810486764376,7,'{"at":1800000010000,"act":[1,"act-38"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810486764376,8,'{"at":1800000010000,"act":[0,"act-39"],"type":"acted","seat":0,"action":{"type":"guess","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810486764377,3,'{"at":1800000010000,"act":[0,"act-40"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810486764377,4,'{"at":1800000010000,"act":[1,"act-41"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810486764377,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"secrets":[[0,7,4,9],[0,9,7,4]],"first":0}}');
INSERT INTO "events" VALUES(1887436810486764377,6,'{"at":1800000010000,"act":[0,"act-42"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810486764377,7,'{"at":1800000010000,"act":[1,"act-43"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810486764377,8,'{"at":1800000010000,"act":null,"type":"stopped","winners":[],"reason":"stopped"}');
INSERT INTO "events" VALUES(1887436810486764378,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 2, board 1","wait_seconds":180,"first":0}}');
INSERT INTO "events" VALUES(1887436810486764378,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810486764378,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810486764379,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 2, board 2","wait_seconds":180,"first":0}}');
INSERT INTO "events" VALUES(1887436810486764379,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810486764379,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810486764380,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 2, board 3","wait_seconds":180,"first":0}}');
INSERT INTO "events" VALUES(1887436810486764380,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810486764380,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810486764378,3,'{"at":1800000010000,"act":[0,"act-44"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810486764378,4,'{"at":1800000010000,"act":[1,"act-45"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810486764378,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"secrets":[[9,5,4,2],[1,8,9,2]],"first":0}}');
INSERT INTO "events" VALUES(1887436810486764378,6,'{"at":1800000010000,"act":[0,"act-46"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810486764378,7,'{"at":1800000010000,"act":[1,"act-47"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810486764378,8,'{"at":1800000010000,"act":null,"type":"stopped","winners":[],"reason":"stopped"}');
INSERT INTO "events" VALUES(1887436810486764379,3,'{"at":1800000010000,"act":[0,"act-48"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810486764379,4,'{"at":1800000010000,"act":[1,"act-49"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810486764379,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"secrets":[[9,0,4,7],[8,2,1,9]],"first":0}}');
INSERT INTO "events" VALUES(1887436810486764379,6,'{"at":1800000010000,"act":[0,"act-50"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810486764379,7,'{"at":1800000010000,"act":[1,"act-51"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810486764379,8,'{"at":1800000010000,"act":[0,"act-52"],"type":"acted","seat":0,"action":{"type":"ask","mine":"A","theirs":"B"}}');
INSERT INTO "events" VALUES(1887436810486764379,9,'{"at":1800000010000,"act":[1,"act-53"],"type":"acted","seat":1,"action":{"type":"guess","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810486764380,3,'{"at":1800000010000,"act":null,"type":"stopped","winners":[1],"reason":"forfeit"}');
INSERT INTO "events" VALUES(1887436810486764381,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 3, board 1","wait_seconds":180,"first":0}}');
INSERT INTO "events" VALUES(1887436810486764381,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810486764381,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810486764382,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 3, board 2","wait_seconds":180,"first":0}}');
INSERT INTO "events" VALUES(1887436810486764382,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810486764382,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810486764381,3,'{"at":1800000010000,"act":[0,"act-54"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810486764381,4,'{"at":1800000010000,"act":[1,"act-55"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810486764381,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"secrets":[[1,9,2,8],[0,3,8,9]],"first":0}}');
INSERT INTO "events" VALUES(1887436810486764381,6,'{"at":1800000010000,"act":[0,"act-56"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810486764381,7,'{"at":1800000010000,"act":[1,"act-57"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810486764381,8,'{"at":1800000010000,"act":[0,"act-58"],"type":"acted","seat":0,"action":{"type":"guess","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810486764382,3,'{"at":1800000010000,"act":[0,"act-59"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810486764382,4,'{"at":1800000010000,"act":[1,"act-60"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810486764382,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"secrets":[[9,5,4,2],[8,7,3,2]],"first":0}}');
INSERT INTO "events" VALUES(1887436810486764382,6,'{"at":1800000010000,"act":[0,"act-61"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810486764382,7,'{"at":1800000010000,"act":[1,"act-62"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810486764382,8,'{"at":1800000010000,"act":[0,"act-63"],"type":"acted","seat":0,"action":{"type":"guess","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810486764383,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 1, board 1","wait_seconds":180,"first":0}}');
INSERT INTO "events" VALUES(1887436810486764383,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810486764383,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810486764384,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 1, board 2","wait_seconds":180,"first":0}}');
INSERT INTO "events" VALUES(1887436810486764384,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810486764384,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810486764385,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 1, board 3","wait_seconds":180,"first":0}}');
INSERT INTO "events" VALUES(1887436810486764385,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810486764385,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810486764383,3,'{"at":1800000010000,"act":[0,"act-64"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810486764383,4,'{"at":1800000010000,"act":[1,"act-65"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810486764383,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"secrets":[[8,1,5,6],[7,3,8,2]],"first":0}}');
INSERT INTO "events" VALUES(1887436810486764383,6,'{"at":1800000010000,"act":[0,"act-66"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810486764383,7,'{"at":1800000010000,"act":[1,"act-67"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810486764383,8,'{"at":1800000010000,"act":[0,"act-68"],"type":"acted","seat":0,"action":{"type":"ask","mine":"A","theirs":"B"}}');
INSERT INTO "events" VALUES(1887436810486764383,9,'{"at":1800000010000,"act":[1,"act-69"],"type":"acted","seat":1,"action":{"type":"guess","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810486764384,3,'{"at":1800000010000,"act":[0,"act-70"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810486764384,4,'{"at":1800000010000,"act":[1,"act-71"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810486764384,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"secrets":[[6,1,8,5],[5,3,8,4]],"first":0}}');
INSERT INTO "events" VALUES(1887436810486764384,6,'{"at":1800000010000,"act":[0,"act-72"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810486764384,7,'{"at":1800000010000,"act":[1,"act-73"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810486764384,8,'{"at":1800000010000,"act":[0,"act-74"],"type":"acted","seat":0,"action":{"type":"guess","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810486764385,3,'{"at":1800000010000,"act":[0,"act-75"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810486764385,4,'{"at":1800000010000,"act":[1,"act-76"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810486764385,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"secrets":[[8,7,4,1],[1,8,5,6]],"first":0}}');
INSERT INTO "events" VALUES(1887436810486764385,6,'{"at":1800000010000,"act":[0,"act-77"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810486764385,7,'{"at":1800000010000,"act":[1,"act-78"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810486764385,8,'{"at":1800000010000,"act":[0,"act-79"],"type":"acted","seat":0,"action":{"type":"ask","mine":"A","theirs":"B"}}');
INSERT INTO "events" VALUES(1887436810486764385,9,'{"at":1800000010000,"act":[1,"act-80"],"type":"acted","seat":1,"action":{"type":"guess","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810486764386,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 2, board 1","wait_seconds":180,"first":0}}');
INSERT INTO "events" VALUES(1887436810486764386,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810486764386,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810486764387,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 2, board 2","wait_seconds":180,"first":0}}');
INSERT INTO "events" VALUES(1887436810486764387,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810486764387,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810486764388,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 2, board 3","wait_seconds":180,"first":0}}');
INSERT INTO "events" VALUES(1887436810486764388,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810486764388,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810486764386,3,'{"at":1800000010000,"act":[0,"act-81"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810486764386,4,'{"at":1800000010000,"act":[1,"act-82"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810486764386,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"secrets":[[8,7,1,4],[3,4,8,5]],"first":0}}');
INSERT INTO "events" VALUES(1887436810486764386,6,'{"at":1800000010000,"act":[0,"act-83"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810486764386,7,'{"at":1800000010000,"act":[1,"act-84"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810486764386,8,'{"at":1800000010000,"act":[0,"act-85"],"type":"acted","seat":0,"action":{"type":"ask","mine":"A","theirs":"B"}}');
INSERT INTO "events" VALUES(1887436810486764386,9,'{"at":1800000010000,"act":[1,"act-86"],"type":"acted","seat":1,"action":{"type":"guess","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810486764387,3,'{"at":1800000010000,"act":[0,"act-87"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810486764387,4,'{"at":1800000010000,"act":[1,"act-88"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810486764387,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"secrets":[[8,6,1,5],[9,0,5,6]],"first":0}}');
INSERT INTO "events" VALUES(1887436810486764387,6,'{"at":1800000010000,"act":[0,"act-89"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810486764387,7,'{"at":1800000010000,"act":[1,"act-90"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810486764387,8,'{"at":1800000010000,"act":[0,"act-91"],"type":"acted","seat":0,"action":{"type":"ask","mine":"A","theirs":"B"}}');
INSERT INTO "events" VALUES(1887436810486764387,9,'{"at":1800000010000,"act":[1,"act-92"],"type":"acted","seat":1,"action":{"type":"guess","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810486764388,3,'{"at":1800000010000,"act":[0,"act-93"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810486764388,4,'{"at":1800000010000,"act":[1,"act-94"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810486764388,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"secrets":[[5,6,9,0],[0,8,9,3]],"first":0}}');
INSERT INTO "events" VALUES(1887436810486764388,6,'{"at":1800000010000,"act":[0,"act-95"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810486764388,7,'{"at":1800000010000,"act":[1,"act-96"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810486764388,8,'{"at":1800000010000,"act":null,"type":"stopped","winners":[],"reason":"stopped"}');
INSERT INTO "events" VALUES(1887436810486764389,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 3, board 1","wait_seconds":180,"first":0}}');
INSERT INTO "events" VALUES(1887436810486764389,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810486764389,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810486764390,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 3, board 2","wait_seconds":180,"first":0}}');
INSERT INTO "events" VALUES(1887436810486764390,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810486764390,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810486764391,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 3, board 3","wait_seconds":180,"first":0}}');
INSERT INTO "events" VALUES(1887436810486764391,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810486764391,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810486764389,3,'{"at":1800000010000,"act":[0,"act-97"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810486764389,4,'{"at":1800000010000,"act":[1,"act-98"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810486764389,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"secrets":[[8,3,4,5],[9,3,2,6]],"first":0}}');
INSERT INTO "events" VALUES(1887436810486764389,6,'{"at":1800000010000,"act":[0,"act-99"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810486764389,7,'{"at":1800000010000,"act":[1,"act-100"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810486764389,8,'{"at":1800000010000,"act":[0,"act-101"],"type":"acted","seat":0,"action":{"type":"ask","mine":"A","theirs":"B"}}');
INSERT INTO "events" VALUES(1887436810486764389,9,'{"at":1800000010000,"act":[1,"act-102"],"type":"acted","seat":1,"action":{"type":"guess","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810486764390,3,'{"at":1800000010000,"act":[0,"act-103"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810486764390,4,'{"at":1800000010000,"act":[1,"act-104"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810486764390,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"secrets":[[8,3,2,7],[6,5,0,9]],"first":0}}');
INSERT INTO "events" VALUES(1887436810486764390,6,'{"at":1800000010000,"act":[0,"act-105"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810486764390,7,'{"at":1800000010000,"act":[1,"act-106"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810486764390,8,'{"at":1800000010000,"act":[0,"act-107"],"type":"acted","seat":0,"action":{"type":"guess","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810486764391,3,'{"at":1800000010000,"act":[0,"act-108"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810486764391,4,'{"at":1800000010000,"act":[1,"act-109"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810486764391,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"secrets":[[4,9,6,1],[0,4,7,9]],"first":0}}');
INSERT INTO "events" VALUES(1887436810486764391,6,'{"at":1800000010000,"act":[0,"act-110"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810486764391,7,'{"at":1800000010000,"act":[1,"act-111"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810486764391,8,'{"at":1800000010000,"act":null,"type":"stopped","winners":[],"reason":"stopped"}');
INSERT INTO "events" VALUES(1887436810486764392,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 4, board 1","wait_seconds":180,"first":0}}');
INSERT INTO "events" VALUES(1887436810486764392,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810486764392,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810486764393,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 4, board 2","wait_seconds":180,"first":0}}');
INSERT INTO "events" VALUES(1887436810486764393,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810486764393,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810486764394,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 4, board 3","wait_seconds":180,"first":0}}');
INSERT INTO "events" VALUES(1887436810486764394,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810486764394,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810486764392,3,'{"at":1800000010000,"act":[0,"act-112"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810486764392,4,'{"at":1800000010000,"act":[1,"act-113"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810486764392,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"secrets":[[8,4,2,6],[1,8,2,9]],"first":0}}');
INSERT INTO "events" VALUES(1887436810486764392,6,'{"at":1800000010000,"act":[0,"act-114"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810486764392,7,'{"at":1800000010000,"act":[1,"act-115"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810486764392,8,'{"at":1800000010000,"act":[0,"act-116"],"type":"acted","seat":0,"action":{"type":"guess","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810486764393,3,'{"at":1800000010000,"act":[0,"act-117"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810486764393,4,'{"at":1800000010000,"act":[1,"act-118"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810486764393,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"secrets":[[4,5,9,2],[6,0,9,5]],"first":0}}');
INSERT INTO "events" VALUES(1887436810486764393,6,'{"at":1800000010000,"act":[0,"act-119"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810486764393,7,'{"at":1800000010000,"act":[1,"act-120"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810486764393,8,'{"at":1800000010000,"act":[0,"act-121"],"type":"acted","seat":0,"action":{"type":"guess","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810486764394,3,'{"at":1800000010000,"act":[0,"act-122"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810486764394,4,'{"at":1800000010000,"act":[1,"act-123"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810486764394,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"secrets":[[2,8,6,4],[4,1,7,8]],"first":0}}');
INSERT INTO "events" VALUES(1887436810486764394,6,'{"at":1800000010000,"act":[0,"act-124"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810486764394,7,'{"at":1800000010000,"act":[1,"act-125"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810486764394,8,'{"at":1800000010000,"act":[0,"act-126"],"type":"acted","seat":0,"action":{"type":"guess","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810486764395,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 5, board 1","wait_seconds":180,"first":0}}');
INSERT INTO "events" VALUES(1887436810486764395,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810486764395,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810486764396,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 5, board 2","wait_seconds":180,"first":0}}');
INSERT INTO "events" VALUES(1887436810486764396,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810486764396,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810486764397,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 5, board 3","wait_seconds":180,"first":0}}');
INSERT INTO "events" VALUES(1887436810486764397,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810486764397,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810486764395,3,'{"at":1800000010000,"act":[0,"act-127"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810486764395,4,'{"at":1800000010000,"act":[1,"act-128"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810486764395,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"secrets":[[7,8,4,1],[9,2,3,6]],"first":0}}');
INSERT INTO "events" VALUES(1887436810486764395,6,'{"at":1800000010000,"act":[0,"act-129"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810486764395,7,'{"at":1800000010000,"act":[1,"act-130"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810486764395,8,'{"at":1800000010000,"act":[0,"act-131"],"type":"acted","seat":0,"action":{"type":"guess","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810486764396,3,'{"at":1800000010000,"act":[0,"act-132"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810486764396,4,'{"at":1800000010000,"act":[1,"act-133"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810486764396,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"secrets":[[3,8,4,5],[5,6,0,9]],"first":0}}');
INSERT INTO "events" VALUES(1887436810486764396,6,'{"at":1800000010000,"act":[0,"act-134"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810486764396,7,'{"at":1800000010000,"act":[1,"act-135"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810486764396,8,'{"at":1800000010000,"act":[0,"act-136"],"type":"acted","seat":0,"action":{"type":"ask","mine":"A","theirs":"B"}}');
INSERT INTO "events" VALUES(1887436810486764396,9,'{"at":1800000010000,"act":[1,"act-137"],"type":"acted","seat":1,"action":{"type":"guess","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810486764397,3,'{"at":1800000010000,"act":[0,"act-138"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810486764397,4,'{"at":1800000010000,"act":[1,"act-139"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810486764397,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"secrets":[[9,8,1,2],[5,1,6,8]],"first":0}}');
INSERT INTO "events" VALUES(1887436810486764397,6,'{"at":1800000010000,"act":[0,"act-140"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810486764397,7,'{"at":1800000010000,"act":[1,"act-141"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810486764397,8,'{"at":1800000010000,"act":[0,"act-142"],"type":"acted","seat":0,"action":{"type":"ask","mine":"A","theirs":"B"}}');
INSERT INTO "events" VALUES(1887436810486764397,9,'{"at":1800000010000,"act":[1,"act-143"],"type":"acted","seat":1,"action":{"type":"guess","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810486764398,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 1, board 1","wait_seconds":180,"first":0}}');
INSERT INTO "events" VALUES(1887436810486764398,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810486764398,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810486764399,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 1, board 2","wait_seconds":180,"first":0}}');
INSERT INTO "events" VALUES(1887436810486764399,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810486764399,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810486764398,3,'{"at":1800000010000,"act":[0,"act-144"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810486764398,4,'{"at":1800000010000,"act":[1,"act-145"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810486764398,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"secrets":[[2,7,8,3],[3,5,8,4]],"first":0}}');
INSERT INTO "events" VALUES(1887436810486764398,6,'{"at":1800000010000,"act":[0,"act-146"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810486764398,7,'{"at":1800000010000,"act":[1,"act-147"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810486764398,8,'{"at":1800000010000,"act":[0,"act-148"],"type":"acted","seat":0,"action":{"type":"guess","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810486764399,3,'{"at":1800000010000,"act":[0,"act-149"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810486764399,4,'{"at":1800000010000,"act":[1,"act-150"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810486764399,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"secrets":[[8,9,0,3],[4,6,1,9]],"first":0}}');
INSERT INTO "events" VALUES(1887436810486764399,6,'{"at":1800000010000,"act":[0,"act-151"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810486764399,7,'{"at":1800000010000,"act":[1,"act-152"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810486764399,8,'{"at":1800000010000,"act":null,"type":"stopped","winners":[],"reason":"stopped"}');
INSERT INTO "events" VALUES(1887436810486764400,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 2, board 1","wait_seconds":180,"first":0}}');
INSERT INTO "events" VALUES(1887436810486764400,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810486764400,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810486764401,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 2, board 2","wait_seconds":180,"first":0}}');
INSERT INTO "events" VALUES(1887436810486764401,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810486764401,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810486764402,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 2, board 3","wait_seconds":180,"first":0}}');
INSERT INTO "events" VALUES(1887436810486764402,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810486764402,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810486764400,3,'{"at":1800000010000,"act":[0,"act-153"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810486764400,4,'{"at":1800000010000,"act":[1,"act-154"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810486764400,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"secrets":[[4,6,7,3],[8,0,7,5]],"first":0}}');
INSERT INTO "events" VALUES(1887436810486764400,6,'{"at":1800000010000,"act":[0,"act-155"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810486764400,7,'{"at":1800000010000,"act":[1,"act-156"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810486764400,8,'{"at":1800000010000,"act":[0,"act-157"],"type":"acted","seat":0,"action":{"type":"ask","mine":"A","theirs":"B"}}');
INSERT INTO "events" VALUES(1887436810486764401,3,'{"at":1800000010000,"act":[0,"act-158"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810486764401,4,'{"at":1800000010000,"act":[1,"act-159"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810486764401,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"secrets":[[1,7,3,9],[3,9,2,6]],"first":0}}');
INSERT INTO "events" VALUES(1887436810486764401,6,'{"at":1800000010000,"act":[0,"act-160"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810486764401,7,'{"at":1800000010000,"act":[1,"act-161"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810486764401,8,'{"at":1800000010000,"act":[0,"act-162"],"type":"acted","seat":0,"action":{"type":"ask","mine":"A","theirs":"B"}}');
INSERT INTO "events" VALUES(1887436810486764402,3,'{"at":1800000010000,"act":[0,"act-163"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810486764402,4,'{"at":1800000010000,"act":[1,"act-164"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810486764402,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"secrets":[[4,1,6,9],[0,5,9,6]],"first":0}}');
INSERT INTO "events" VALUES(1887436810486764402,6,'{"at":1800000010000,"act":[0,"act-165"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810486764402,7,'{"at":1800000010000,"act":[1,"act-166"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810486764402,8,'{"at":1800000010000,"act":[0,"act-167"],"type":"acted","seat":0,"action":{"type":"guess","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810486764400,9,'{"at":1800000010000,"act":null,"type":"paused","paused":true}');
INSERT INTO "events" VALUES(1887436810486764401,9,'{"at":1800000010000,"act":null,"type":"paused","paused":true}');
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
INSERT INTO "journal" VALUES(1,0,1800000010000,'ended',1,2,5,4,NULL,'draw');
INSERT INTO "journal" VALUES(1,1,1800000010000,'ended',2,1,2,5,NULL,'draw');
INSERT INTO "journal" VALUES(1,2,1800000010000,'ended',2,3,3,6,NULL,'second_by_forfeit');
INSERT INTO "journal" VALUES(1,3,1800000010000,'corrected',1,1,1,3,'first','second');
INSERT INTO "journal" VALUES(2,0,1800000010000,'ended',2,3,4,7,NULL,'draw');
INSERT INTO "journal" VALUES(2,1,1800000010000,'ended',3,3,7,5,NULL,'draw');
INSERT INTO "journal" VALUES(3,0,1800000010000,'ended',1,2,3,4,NULL,'draw');
INSERT INTO "journal" VALUES(3,1,1800000010000,'corrected',1,1,2,1,'first','second');
INSERT INTO "journal" VALUES(3,2,1800000010000,'paused',2,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE members (
	id INTEGER NOT NULL, 
	name TEXT, 
	removed BOOLEAN NOT NULL, 
	device_hash TEXT, 
	link_hash TEXT, 
	PRIMARY KEY (id), 
	UNIQUE (device_hash), 
	UNIQUE (link_hash)
);
INSERT INTO "members" VALUES(1,'Ana',0,'58cecefec8259749045b4baeec74d629c3698ecc001cce78303304d9330c0acb',NULL);
INSERT INTO "members" VALUES(2,'Sam',0,'e61d53d21aef4665bc252f8b7f14889873dce827ac28390eb0ce2e586bc42737',NULL);
INSERT INTO "members" VALUES(3,'김민준',0,'2f56a3bcd3484083de5f2fd4ffedbd781e194f4a6551d47aa4a33d43e28565fe',NULL);
INSERT INTO "members" VALUES(4,'Lee',0,'b1db3d5d4fc84f12bdac4c5de0ffef87f0d7b66db2e99e917bf01910a9985a60',NULL);
INSERT INTO "members" VALUES(5,'Max',0,'3dd81bee2145765aa4eee12eead90d4798f95f3b7c53be47e78454c1688ce999',NULL);
INSERT INTO "members" VALUES(6,'Late Lou',0,'09431f902b9a9a1bd57d67e78c4fdae5e87f6aa1ce80baabe036bb60fe20b2a7',NULL);
INSERT INTO "members" VALUES(7,NULL,1,NULL,NULL);
CREATE TABLE nights (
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
	PRIMARY KEY (id), 
	UNIQUE (code)
);
INSERT INTO "nights" VALUES(1,'PNVXKK',1800000010000,'swiss',3,'{"setup_seconds":60,"turn_seconds":120,"helper":true}',180,'final',3,0,NULL,8);
INSERT INTO "nights" VALUES(2,'6TETKA',1800000010000,'round_robin',31,'{"setup_seconds":60,"turn_seconds":120,"helper":true}',180,'final',5,0,NULL,15);
INSERT INTO "nights" VALUES(3,'23Y22J',1800000010000,'swiss',3,'{"setup_seconds":60,"turn_seconds":120,"helper":true}',180,'running',2,1,NULL,4);
CREATE TABLE organiser_keys (
	key_hash TEXT NOT NULL, 
	PRIMARY KEY (key_hash)
);
INSERT INTO "organiser_keys" VALUES('1909ac9c4b9ee83a7c420929385c65c362a876ac8fa33ad6596fd54665b45900');
CREATE TABLE rated_nights (
	night_id INTEGER NOT NULL, 
	results_version INTEGER NOT NULL, 
	PRIMARY KEY (night_id), 
	FOREIGN KEY(night_id) REFERENCES nights (id)
);
INSERT INTO "rated_nights" VALUES(1,8);
INSERT INTO "rated_nights" VALUES(2,15);
INSERT INTO "rated_nights" VALUES(3,4);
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
INSERT INTO "ratings" VALUES(1,1,2,1.50321827022690513329e+03,1.89508345956844777898e+02,63,1,0,1,1);
INSERT INTO "ratings" VALUES(1,1,3,1.5583926256992374419e+03,1.84769592998054577037e+02,55,2,0,1,1);
INSERT INTO "ratings" VALUES(1,2,1,1.50398794076563581262e+03,1.80141025309442937892e+02,-54,2,0,2,2);
INSERT INTO "ratings" VALUES(1,2,2,1.55569172218285825689e+03,1.75850077684411814976e+02,52,3,0,2,2);
INSERT INTO "ratings" VALUES(1,2,3,1.61424126889968033542e+03,1.71986744937138041683e+02,58,4,0,2,2);
INSERT INTO "ratings" VALUES(1,2,4,1.6491570519752820019e+03,1.68547727680888556273e+02,35,5,0,2,2);
INSERT INTO "ratings" VALUES(1,2,5,1.58342389577057815583e+03,1.65353401519998840282e+02,-66,5,0,3,2);
INSERT INTO "ratings" VALUES(1,3,1,1.62467988964094388389e+03,1.61778221600357369419e+02,42,6,0,3,3);
INSERT INTO "ratings" VALUES(2,1,2,1500.0,1.94431429431645597105e+02,0,0,1,0,1);
INSERT INTO "ratings" VALUES(2,1,3,1.4419237696866955503e+03,1.89166770209523349421e+02,-58,0,1,1,1);
INSERT INTO "ratings" VALUES(2,2,1,1.50148052625169566454e+03,1.84638769455050749009e+02,59,1,1,1,2);
INSERT INTO "ratings" VALUES(2,2,2,1.44716465494948579367e+03,1.79889847556133275928e+02,-54,1,1,2,2);
INSERT INTO "ratings" VALUES(2,2,3,1.39061581863478227204e+03,1.75546348367826425375e+02,-56,1,1,3,2);
INSERT INTO "ratings" VALUES(2,2,4,1.45728741234043104673e+03,1.71921446698650186137e+02,66,2,1,3,2);
INSERT INTO "ratings" VALUES(2,2,5,1.51753638233864967328e+03,1.68041786171061971804e+02,61,3,1,3,2);
INSERT INTO "ratings" VALUES(2,3,1,1.47492920412455737278e+03,1.64220169691508516502e+02,-43,3,1,4,3);
INSERT INTO "ratings" VALUES(2,3,2,1.4288417644947469398e+03,1.61216248432995115538e+02,-46,3,1,5,3);
INSERT INTO "ratings" VALUES(3,1,1,1.55998653309860128499e+03,194.594779807932,60,1,0,0,1);
INSERT INTO "ratings" VALUES(3,2,1,1.60745897896453857362e+03,1.89507640872239164764e+02,47,2,0,0,2);
INSERT INTO "ratings" VALUES(3,2,2,1.66453718626930981371e+03,1.84377521976344382892e+02,58,3,0,0,2);
INSERT INTO "ratings" VALUES(3,2,3,1.60017620543908719804e+03,1.79682787745904533945e+02,-65,3,0,1,2);
INSERT INTO "ratings" VALUES(3,2,4,1.53032817433721334051e+03,1.7569251385994758152e+02,-70,3,0,2,2);
INSERT INTO "ratings" VALUES(3,2,5,1.57019675217486451399e+03,1.71779318977824971173e+02,40,4,0,2,2);
INSERT INTO "ratings" VALUES(3,3,1,1.56257930558570092213e+03,167.809053590577,-7,4,1,2,3);
INSERT INTO "ratings" VALUES(4,1,1,1500.0,194.594779807932,0,0,1,0,1);
INSERT INTO "ratings" VALUES(4,1,2,1.43679519667449358171e+03,1.89508345956844777898e+02,-63,0,1,1,1);
INSERT INTO "ratings" VALUES(4,2,1,1.39177042636464921084e+03,1.84945241181301270223e+02,-45,0,1,2,2);
INSERT INTO "ratings" VALUES(4,2,2,1.39521811998613611644e+03,1.805640293762283477e+02,3,0,2,2,2);
INSERT INTO "ratings" VALUES(4,2,3,1.45219128432806519413e+03,1.76153159674390280995e+02,57,1,2,2,2);
INSERT INTO "ratings" VALUES(4,2,4,1.40901039557106719257e+03,1.71962393104638948675e+02,-43,1,2,3,2);
INSERT INTO "ratings" VALUES(4,2,5,1.47743158630040193196e+03,1.68491642052503863167e+02,68,2,2,3,2);
INSERT INTO "ratings" VALUES(4,3,1,1.48476048766122653435e+03,1.64825823401903335252e+02,8,2,3,3,3);
INSERT INTO "ratings" VALUES(5,1,1,1500.0,194.594779807932,0,0,1,0,1);
INSERT INTO "ratings" VALUES(5,1,2,1500.0,1.89617845568100023001e+02,0,0,2,0,1);
INSERT INTO "ratings" VALUES(5,1,3,1.5549315255040203283e+03,1.85019554681133627134e+02,55,1,2,0,1);
INSERT INTO "ratings" VALUES(5,2,1,1.60948340270218932346e+03,1.80365200061185504409e+02,54,2,2,0,2);
INSERT INTO "ratings" VALUES(5,2,2,1.55777587515174968752e+03,1.76178495630425516085e+02,-51,2,2,1,2);
INSERT INTO "ratings" VALUES(5,2,3,1.54776405955703057768e+03,1.72438913458117212937e+02,-10,2,3,1,2);
INSERT INTO "ratings" VALUES(5,2,4,1.58914463066196481118e+03,1.68600625570374091917e+02,41,3,3,1,2);
INSERT INTO "ratings" VALUES(5,2,5,1.53119876218655122097e+03,1.6502122754573073848e+02,-58,3,3,2,2);
INSERT INTO "ratings" VALUES(6,1,3,1.43889275299449946035e+03,1.94277918676578764236e+02,-61,0,0,1,1);
INSERT INTO "ratings" VALUES(6,3,2,1.50337818670847605064e+03,1.88274110994499693566e+02,64,1,0,1,2);
INSERT INTO "ratings" VALUES(7,2,1,1.43343140761688846401e+03,1.9430995584339575544e+02,-67,0,0,1,1);
INSERT INTO "ratings" VALUES(7,2,2,1.42962598748455206989e+03,1.88943698368258594655e+02,-3,0,1,1,1);
INSERT INTO "ratings" VALUES(7,2,3,1.44113998779278608712e+03,1.83957013083098217974e+02,11,0,2,1,1);
INSERT INTO "ratings" VALUES(7,2,4,1.40119904128879352355e+03,1.79418961827153651709e+02,-40,0,2,2,1);
INSERT INTO "ratings" VALUES(7,2,5,1.35962268155858691893e+03,1.75152371805727540281e+02,-41,0,2,3,1);
CREATE TABLE rests (
	night_id INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	member_id INTEGER NOT NULL, 
	why TEXT NOT NULL, 
	PRIMARY KEY (night_id, round, member_id), 
	FOREIGN KEY(night_id) REFERENCES nights (id), 
	FOREIGN KEY(member_id) REFERENCES members (id)
);
INSERT INTO "rests" VALUES(1,1,2,'bye');
INSERT INTO "rests" VALUES(1,3,3,'absent');
INSERT INTO "rests" VALUES(1,3,4,'bye');
INSERT INTO "rests" VALUES(3,1,5,'bye');
CREATE TABLE rooms (
	id INTEGER NOT NULL, 
	code TEXT NOT NULL, 
	status TEXT NOT NULL, 
	deadline BIGINT, 
	updated_at BIGINT NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (code)
);
INSERT INTO "rooms" VALUES(1887436800001004368,'DJCJ5J','playing',NULL,1800000000000);
INSERT INTO "rooms" VALUES(1887436800001004369,'R8F2TA','over',NULL,1800000000000);
INSERT INTO "rooms" VALUES(1887436800001004370,'887X4W','playing',NULL,1800000003000);
INSERT INTO "rooms" VALUES(1887436803146732371,'HF5NY9','playing',NULL,1800000003000);
INSERT INTO "rooms" VALUES(1887436803146732372,'AWCDPF','playing',NULL,1800000009000);
INSERT INTO "rooms" VALUES(1887436809438188373,'AYK3X4','over',NULL,1800000010000);
INSERT INTO "rooms" VALUES(1887436810486764374,'9H5T2X','playing',1800000610000,1800000010000);
INSERT INTO "rooms" VALUES(1887436810486764375,'NADET9','lobby',NULL,1800000010000);
INSERT INTO "rooms" VALUES(1887436810486764376,'9Q9PAA','over',NULL,1800000010000);
INSERT INTO "rooms" VALUES(1887436810486764377,'24RVK8','over',NULL,1800000010000);
INSERT INTO "rooms" VALUES(1887436810486764378,'N42W49','over',NULL,1800000010000);
INSERT INTO "rooms" VALUES(1887436810486764379,'QYKV5A','over',NULL,1800000010000);
INSERT INTO "rooms" VALUES(1887436810486764380,'CMTT35','over',NULL,1800000010000);
INSERT INTO "rooms" VALUES(1887436810486764381,'AP3MCE','over',NULL,1800000010000);
INSERT INTO "rooms" VALUES(1887436810486764382,'HA6HWM','over',NULL,1800000010000);
INSERT INTO "rooms" VALUES(1887436810486764383,'DEDTC4','over',NULL,1800000010000);
INSERT INTO "rooms" VALUES(1887436810486764384,'HXP6MW','over',NULL,1800000010000);
INSERT INTO "rooms" VALUES(1887436810486764385,'55MARV','over',NULL,1800000010000);
INSERT INTO "rooms" VALUES(1887436810486764386,'VTJVT6','over',NULL,1800000010000);
INSERT INTO "rooms" VALUES(1887436810486764387,'A8VEKQ','over',NULL,1800000010000);
INSERT INTO "rooms" VALUES(1887436810486764388,'ARE75N','over',NULL,1800000010000);
INSERT INTO "rooms" VALUES(1887436810486764389,'EERXHM','over',NULL,1800000010000);
INSERT INTO "rooms" VALUES(1887436810486764390,'ATHD5X','over',NULL,1800000010000);
INSERT INTO "rooms" VALUES(1887436810486764391,'8NY5C9','over',NULL,1800000010000);
INSERT INTO "rooms" VALUES(1887436810486764392,'X38WXC','over',NULL,1800000010000);
INSERT INTO "rooms" VALUES(1887436810486764393,'W4H3R7','over',NULL,1800000010000);
INSERT INTO "rooms" VALUES(1887436810486764394,'54WMAN','over',NULL,1800000010000);
INSERT INTO "rooms" VALUES(1887436810486764395,'2VAXHT','over',NULL,1800000010000);
INSERT INTO "rooms" VALUES(1887436810486764396,'AFVNYD','over',NULL,1800000010000);
INSERT INTO "rooms" VALUES(1887436810486764397,'HQ4PFV','over',NULL,1800000010000);
INSERT INTO "rooms" VALUES(1887436810486764398,'Q7ANMP','over',NULL,1800000010000);
INSERT INTO "rooms" VALUES(1887436810486764399,'HDKD8D','over',NULL,1800000010000);
INSERT INTO "rooms" VALUES(1887436810486764400,'D9D7KP','playing',NULL,1800000010000);
INSERT INTO "rooms" VALUES(1887436810486764401,'N39D9T','playing',NULL,1800000010000);
INSERT INTO "rooms" VALUES(1887436810486764402,'XKH32C','over',NULL,1800000010000);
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
INSERT INTO "seats" VALUES(1887436800001004368,0,'Ana','0da3ae8d97f0a038b3b6a9cae4e9f24e19cb294eb20293b9e997bc8dbbf4c8b6',NULL,NULL);
INSERT INTO "seats" VALUES(1887436800001004368,1,'김민준','2acc9869d57a722b0b28babbff47d19fc4e489ffef3b9a0e7d332b017c0f4a58',NULL,NULL);
INSERT INTO "seats" VALUES(1887436800001004369,0,'Ana','0da3ae8d97f0a038b3b6a9cae4e9f24e19cb294eb20293b9e997bc8dbbf4c8b6',NULL,NULL);
INSERT INTO "seats" VALUES(1887436800001004369,1,'Easy bot',NULL,NULL,NULL);
INSERT INTO "seats" VALUES(1887436800001004370,0,'Guest','0b1f7786651ff7c4ef91b03d22b03cf7f57291711eaa0329bbcc86179487520b',NULL,NULL);
INSERT INTO "seats" VALUES(1887436800001004370,1,'Hard bot',NULL,NULL,NULL);
INSERT INTO "seats" VALUES(1887436803146732371,0,'Ana','86126deca2531136cddc6d234ec72a29748338150e4c415d18cc76c5d7d6aa1f',NULL,NULL);
INSERT INTO "seats" VALUES(1887436803146732371,1,'Easy bot','86126deca2531136cddc6d234ec72a29748338150e4c415d18cc76c5d7d6aa1f',NULL,NULL);
INSERT INTO "seats" VALUES(1887436803146732372,0,'Ana','ed0259a9e6d56879ce90abd726cd8c965ce72b2ab01d5f9db05f72e1a6681f00',NULL,NULL);
INSERT INTO "seats" VALUES(1887436803146732372,1,'Sam','8e0e5cea2ceb1637943f7e242b1f86c7c77217c68a2f97e85da091f8dc697c90',NULL,NULL);
INSERT INTO "seats" VALUES(1887436803146732372,2,'Bot',NULL,NULL,NULL);
INSERT INTO "seats" VALUES(1887436803146732372,3,'Bot (2)',NULL,NULL,NULL);
INSERT INTO "seats" VALUES(1887436809438188373,0,'Ana','facc0261f3adf33b44ac25db1c9abc64bc9a503ac348649661cc709a6506accc',NULL,NULL);
INSERT INTO "seats" VALUES(1887436809438188373,1,'Sam','aa264344f56345f1aec48e423f7e71e7596eb4e53a1cd9ef8c763c262cecc7f2',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486764374,0,'Ana','19688080327af958190ef24f9d5fb87750c0b657e2c13116ae86801ae40d902a',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486764374,1,'Sam','f24606767284510276199623aed74282f3b8fe64e6018c9d99a39439339d95af',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486764375,0,'Ana','f9640d19eb0da898d771ad4b636ccc4a6c965c8f17e8b1bb32eb4ad6d06ca862',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486764375,1,'Sam','6eac0b718a5bf14d27a439c19746450df85a3eeef28dab4e78f7e1557005834c',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486764376,0,'Ana','58cecefec8259749045b4baeec74d629c3698ecc001cce78303304d9330c0acb',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486764376,1,'김민준','2f56a3bcd3484083de5f2fd4ffedbd781e194f4a6551d47aa4a33d43e28565fe',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486764377,0,'Max','3dd81bee2145765aa4eee12eead90d4798f95f3b7c53be47e78454c1688ce999',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486764377,1,'Lee','b1db3d5d4fc84f12bdac4c5de0ffef87f0d7b66db2e99e917bf01910a9985a60',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486764378,0,'Sam','e61d53d21aef4665bc252f8b7f14889873dce827ac28390eb0ce2e586bc42737',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486764378,1,'Max','3dd81bee2145765aa4eee12eead90d4798f95f3b7c53be47e78454c1688ce999',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486764379,0,'Lee','b1db3d5d4fc84f12bdac4c5de0ffef87f0d7b66db2e99e917bf01910a9985a60',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486764379,1,'Ana','58cecefec8259749045b4baeec74d629c3698ecc001cce78303304d9330c0acb',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486764380,0,'김민준','2f56a3bcd3484083de5f2fd4ffedbd781e194f4a6551d47aa4a33d43e28565fe',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486764380,1,'Late Lou','09431f902b9a9a1bd57d67e78c4fdae5e87f6aa1ce80baabe036bb60fe20b2a7',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486764381,0,'Ana','58cecefec8259749045b4baeec74d629c3698ecc001cce78303304d9330c0acb',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486764381,1,'Sam','e61d53d21aef4665bc252f8b7f14889873dce827ac28390eb0ce2e586bc42737',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486764382,0,'Max','3dd81bee2145765aa4eee12eead90d4798f95f3b7c53be47e78454c1688ce999',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486764382,1,'Late Lou','09431f902b9a9a1bd57d67e78c4fdae5e87f6aa1ce80baabe036bb60fe20b2a7',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486764383,0,'Ana','58cecefec8259749045b4baeec74d629c3698ecc001cce78303304d9330c0acb',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486764383,1,'Max','3dd81bee2145765aa4eee12eead90d4798f95f3b7c53be47e78454c1688ce999',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486764384,0,'김민준','2f56a3bcd3484083de5f2fd4ffedbd781e194f4a6551d47aa4a33d43e28565fe',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486764384,1,'Lee','b1db3d5d4fc84f12bdac4c5de0ffef87f0d7b66db2e99e917bf01910a9985a60',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486764385,0,'Former member',NULL,NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486764385,1,'Sam','e61d53d21aef4665bc252f8b7f14889873dce827ac28390eb0ce2e586bc42737',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486764386,0,'Max','3dd81bee2145765aa4eee12eead90d4798f95f3b7c53be47e78454c1688ce999',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486764386,1,'김민준','2f56a3bcd3484083de5f2fd4ffedbd781e194f4a6551d47aa4a33d43e28565fe',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486764387,0,'Sam','e61d53d21aef4665bc252f8b7f14889873dce827ac28390eb0ce2e586bc42737',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486764387,1,'Ana','58cecefec8259749045b4baeec74d629c3698ecc001cce78303304d9330c0acb',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486764388,0,'Lee','b1db3d5d4fc84f12bdac4c5de0ffef87f0d7b66db2e99e917bf01910a9985a60',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486764388,1,'Former member',NULL,NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486764389,0,'김민준','2f56a3bcd3484083de5f2fd4ffedbd781e194f4a6551d47aa4a33d43e28565fe',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486764389,1,'Ana','58cecefec8259749045b4baeec74d629c3698ecc001cce78303304d9330c0acb',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486764390,0,'Lee','b1db3d5d4fc84f12bdac4c5de0ffef87f0d7b66db2e99e917bf01910a9985a60',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486764390,1,'Sam','e61d53d21aef4665bc252f8b7f14889873dce827ac28390eb0ce2e586bc42737',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486764391,0,'Former member',NULL,NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486764391,1,'Max','3dd81bee2145765aa4eee12eead90d4798f95f3b7c53be47e78454c1688ce999',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486764392,0,'Ana','58cecefec8259749045b4baeec74d629c3698ecc001cce78303304d9330c0acb',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486764392,1,'Former member',NULL,NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486764393,0,'Sam','e61d53d21aef4665bc252f8b7f14889873dce827ac28390eb0ce2e586bc42737',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486764393,1,'김민준','2f56a3bcd3484083de5f2fd4ffedbd781e194f4a6551d47aa4a33d43e28565fe',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486764394,0,'Max','3dd81bee2145765aa4eee12eead90d4798f95f3b7c53be47e78454c1688ce999',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486764394,1,'Lee','b1db3d5d4fc84f12bdac4c5de0ffef87f0d7b66db2e99e917bf01910a9985a60',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486764395,0,'Lee','b1db3d5d4fc84f12bdac4c5de0ffef87f0d7b66db2e99e917bf01910a9985a60',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486764395,1,'Ana','58cecefec8259749045b4baeec74d629c3698ecc001cce78303304d9330c0acb',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486764396,0,'Max','3dd81bee2145765aa4eee12eead90d4798f95f3b7c53be47e78454c1688ce999',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486764396,1,'Sam','e61d53d21aef4665bc252f8b7f14889873dce827ac28390eb0ce2e586bc42737',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486764397,0,'Former member',NULL,NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486764397,1,'김민준','2f56a3bcd3484083de5f2fd4ffedbd781e194f4a6551d47aa4a33d43e28565fe',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486764398,0,'Sam','e61d53d21aef4665bc252f8b7f14889873dce827ac28390eb0ce2e586bc42737',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486764398,1,'Ana','58cecefec8259749045b4baeec74d629c3698ecc001cce78303304d9330c0acb',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486764399,0,'김민준','2f56a3bcd3484083de5f2fd4ffedbd781e194f4a6551d47aa4a33d43e28565fe',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486764399,1,'Lee','b1db3d5d4fc84f12bdac4c5de0ffef87f0d7b66db2e99e917bf01910a9985a60',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486764400,0,'Ana','58cecefec8259749045b4baeec74d629c3698ecc001cce78303304d9330c0acb',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486764400,1,'김민준','2f56a3bcd3484083de5f2fd4ffedbd781e194f4a6551d47aa4a33d43e28565fe',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486764401,0,'Lee','b1db3d5d4fc84f12bdac4c5de0ffef87f0d7b66db2e99e917bf01910a9985a60',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486764401,1,'Max','3dd81bee2145765aa4eee12eead90d4798f95f3b7c53be47e78454c1688ce999',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486764402,0,'Late Lou','09431f902b9a9a1bd57d67e78c4fdae5e87f6aa1ce80baabe036bb60fe20b2a7',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810486764402,1,'Sam','e61d53d21aef4665bc252f8b7f14889873dce827ac28390eb0ce2e586bc42737',NULL,NULL);
CREATE INDEX ix_rooms_status ON rooms (status);
CREATE INDEX ix_seats_token_hash ON seats (token_hash);
CREATE INDEX ix_entries_member_id ON entries (member_id);
CREATE INDEX ix_boards_first_id ON boards (first_id);
CREATE INDEX ix_boards_second_id ON boards (second_id);
CREATE INDEX ix_boards_room_code ON boards (room_code);
CREATE INDEX ix_ratings_night_id ON ratings (night_id);
COMMIT;
