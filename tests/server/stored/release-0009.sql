BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0009');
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
	corrected BOOLEAN NOT NULL, walkover BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (night_id, round, number), 
	FOREIGN KEY(night_id) REFERENCES nights (id), 
	FOREIGN KEY(first_id) REFERENCES members (id), 
	FOREIGN KEY(second_id) REFERENCES members (id)
);
INSERT INTO "boards" VALUES(1,1,1,1,4,0,'CMDWVT','first',1,0,0);
INSERT INTO "boards" VALUES(1,1,2,5,2,0,'CCCVKD','second',1,0,0);
INSERT INTO "boards" VALUES(1,2,1,2,1,0,'JQM8T5','second',1,0,0);
INSERT INTO "boards" VALUES(1,2,2,3,5,0,'Q92P4A','first',1,0,0);
INSERT INTO "boards" VALUES(1,3,1,1,2,0,'D4XH9V','first',1,0,0);
INSERT INTO "boards" VALUES(1,3,2,3,4,0,'QAM395','first',1,0,0);
INSERT INTO "boards" VALUES(1,4,1,1,3,0,'C22CTX','first',1,0,0);
INSERT INTO "boards" VALUES(1,4,2,4,2,0,'KEMWFK','second',1,0,0);
INSERT INTO "boards" VALUES(2,1,1,3,2,0,'Q7FJAD','second',1,0,0);
INSERT INTO "boards" VALUES(2,2,1,1,2,0,'V4R5TX','first',1,0,0);
INSERT INTO "boards" VALUES(2,3,1,2,1,0,'5QD59Q','second',1,0,0);
INSERT INTO "boards" VALUES(3,1,1,1,4,0,'YHFEXR','draw',1,0,0);
INSERT INTO "boards" VALUES(3,1,2,3,2,0,'VN4F96','draw',1,0,0);
INSERT INTO "boards" VALUES(3,2,1,2,1,0,'KM543T','draw',1,1,0);
INSERT INTO "boards" VALUES(3,2,2,4,3,0,'QYY66Y','second',1,0,0);
INSERT INTO "boards" VALUES(3,3,1,3,1,0,'MD6PFH','second_by_forfeit',1,1,0);
INSERT INTO "boards" VALUES(3,3,2,4,2,0,'HRC6PP','first',1,0,0);
INSERT INTO "boards" VALUES(4,1,1,1,6,0,NULL,'first',0,0,0);
INSERT INTO "boards" VALUES(4,1,2,2,3,0,'NNVPJJ','first',1,0,0);
INSERT INTO "boards" VALUES(4,2,1,2,1,0,'HM8PTK','second',1,0,0);
INSERT INTO "boards" VALUES(4,2,2,3,6,0,NULL,'first',0,0,0);
INSERT INTO "boards" VALUES(4,3,1,1,6,0,NULL,'first',0,0,0);
INSERT INTO "boards" VALUES(4,3,2,2,3,0,'Q7N9FM','first',1,0,0);
INSERT INTO "boards" VALUES(4,4,1,6,1,0,NULL,'second',0,0,0);
INSERT INTO "boards" VALUES(4,4,2,3,2,0,'D7765V','second',1,0,0);
INSERT INTO "boards" VALUES(4,5,1,1,2,0,'27NQ8N','first',1,0,0);
INSERT INTO "boards" VALUES(4,5,2,3,6,0,NULL,'first',0,0,0);
INSERT INTO "boards" VALUES(4,6,1,2,1,0,'TDCFPM',NULL,0,0,0);
INSERT INTO "boards" VALUES(4,6,2,6,3,0,NULL,NULL,0,0,0);
CREATE TABLE claims (
	device_hash TEXT NOT NULL, 
	member_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	at BIGINT NOT NULL, refused BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (device_hash), 
	FOREIGN KEY(member_id) REFERENCES members (id), 
	UNIQUE (number)
);
INSERT INTO "claims" VALUES('8cb72267991653996f2de72c9b07ad30eb7f5bc99d1921443f81fef93e592341',1,872,1800000010000,1);
CREATE TABLE club (
	id INTEGER NOT NULL, 
	name TEXT, 
	address TEXT, 
	version BIGINT NOT NULL, 
	seats_version BIGINT NOT NULL, local_address TEXT, chosen_address TEXT, time_zone TEXT, members_only BOOLEAN DEFAULT 0 NOT NULL, language TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "club" VALUES(1,'Thursday Scales',NULL,128,0,NULL,NULL,'America/Toronto',0,'de');
CREATE TABLE deals (
	game TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	deal TEXT NOT NULL, 
	PRIMARY KEY (game, "key")
);
INSERT INTO "deals" VALUES('daily','2027-01-15','{"secret":[4,9,2,5],"solution":[3,6,2,9],"first":0}');
CREATE TABLE device_links (
	token_hash TEXT NOT NULL, 
	link_hash TEXT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	PRIMARY KEY (token_hash), 
	UNIQUE (link_hash)
);
CREATE TABLE entries (
	night_id INTEGER NOT NULL, 
	member_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	status TEXT NOT NULL, no_phone BOOLEAN DEFAULT 0 NOT NULL, seed INTEGER, place INTEGER, 
	PRIMARY KEY (night_id, member_id), 
	FOREIGN KEY(night_id) REFERENCES nights (id), 
	FOREIGN KEY(member_id) REFERENCES members (id)
);
INSERT INTO "entries" VALUES(1,1,1,'in',0,1,1);
INSERT INTO "entries" VALUES(1,2,2,'in',0,4,3);
INSERT INTO "entries" VALUES(1,3,3,'in',0,2,2);
INSERT INTO "entries" VALUES(1,4,4,'in',0,3,4);
INSERT INTO "entries" VALUES(1,5,5,'in',0,NULL,5);
INSERT INTO "entries" VALUES(2,1,1,'in',0,1,1);
INSERT INTO "entries" VALUES(2,2,2,'in',0,3,2);
INSERT INTO "entries" VALUES(2,3,3,'in',0,2,3);
INSERT INTO "entries" VALUES(3,1,1,'in',0,NULL,1);
INSERT INTO "entries" VALUES(3,2,2,'in',0,NULL,4);
INSERT INTO "entries" VALUES(3,3,3,'in',0,NULL,2);
INSERT INTO "entries" VALUES(3,4,4,'in',0,NULL,3);
INSERT INTO "entries" VALUES(4,1,1,'in',0,1,NULL);
INSERT INTO "entries" VALUES(4,2,2,'in',0,2,NULL);
INSERT INTO "entries" VALUES(4,3,3,'in',0,3,NULL);
INSERT INTO "entries" VALUES(4,6,4,'in',1,4,NULL);
CREATE TABLE events (
	room_id BIGINT NOT NULL, 
	seq INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (room_id, seq), 
	FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE
);
INSERT INTO "events" VALUES(1887436800000186587,0,'{"at":1800000000000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":null,"turn_seconds":null,"helper":true},"hot_seat":false,"guided":false,"booking":null,"deal":null}');
INSERT INTO "events" VALUES(1887436800000186587,1,'{"at":1800000000000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436800000186587,2,'{"at":1800000000000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436800000186587,3,'{"at":1800000000000,"act":[0,"act-0"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436800000186587,4,'{"at":1800000000000,"act":[1,"act-1"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436800000186587,5,'{"at":1800000000000,"act":null,"type":"started","deal":{"secrets":[[3,7,8,2],[3,0,8,9]],"first":0}}');
INSERT INTO "events" VALUES(1887436800000186587,6,'{"at":1800000000000,"act":[0,"act-2"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436800000186587,7,'{"at":1800000000000,"act":[1,"act-3"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436800000186587,8,'{"at":1800000000000,"act":[0,"act-4"],"type":"acted","seat":0,"action":{"type":"ask","mine":"A","theirs":"A"}}');
INSERT INTO "events" VALUES(1887436800000186587,9,'{"at":1800000000000,"act":[1,"act-5"],"type":"acted","seat":1,"action":{"type":"resign"}}');
INSERT INTO "events" VALUES(1887436800000186587,10,'{"at":1800000000000,"act":[0,"act-6"],"type":"options_changed","options":{"setup_seconds":null,"turn_seconds":null,"helper":false}}');
INSERT INTO "events" VALUES(1887436800000186587,11,'{"at":1800000000000,"act":[0,"act-7"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436800000186587,12,'{"at":1800000000000,"act":[1,"act-8"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436800000186587,13,'{"at":1800000000000,"act":null,"type":"started","deal":{"secrets":[[7,3,1,9],[6,4,9,1]],"first":0}}');
INSERT INTO "events" VALUES(1887436800000186587,14,'{"at":1800000000000,"act":[0,"act-9"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436800000186587,15,'{"at":1800000000000,"act":[1,"act-10"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436800000186587,16,'{"at":1800000000000,"act":[0,"act-11"],"type":"acted","seat":0,"action":{"type":"ask","mine":"AD","theirs":"BC"}}');
INSERT INTO "events" VALUES(1887436800000186588,0,'{"at":1800000000000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":null,"deal":null}');
INSERT INTO "events" VALUES(1887436800000186588,1,'{"at":1800000000000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436800000186588,2,'{"at":1800000000000,"act":null,"type":"joined","seat":1,"bot":"easy"}');
INSERT INTO "events" VALUES(1887436800000186588,3,'{"at":1800000000000,"act":null,"type":"started","deal":{"secrets":[[6,3,4,7],[4,8,3,5]],"first":0}}');
INSERT INTO "events" VALUES(1887436800000186588,4,'{"at":1800000000000,"act":[0,"act-13"],"type":"acted","seat":0,"action":{"type":"resign"}}');
INSERT INTO "events" VALUES(1887436800000186589,0,'{"at":1800000000000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":null,"turn_seconds":null,"helper":true},"hot_seat":false,"guided":false,"booking":null,"deal":null}');
INSERT INTO "events" VALUES(1887436800000186589,1,'{"at":1800000000000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436800000186589,2,'{"at":1800000000000,"act":null,"type":"joined","seat":1,"bot":"hard"}');
INSERT INTO "events" VALUES(1887436800000186589,3,'{"at":1800000000000,"act":null,"type":"started","deal":{"secrets":[[7,8,1,4],[1,6,8,5]],"first":0}}');
INSERT INTO "events" VALUES(1887436800000186589,4,'{"at":1800000003000,"act":null,"type":"acted","seat":1,"action":{"type":"lock","digits":[5,3,8,4]}}');
INSERT INTO "events" VALUES(1887436803145914590,0,'{"at":1800000003000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":null,"turn_seconds":null,"helper":true},"hot_seat":true,"guided":false,"booking":null,"deal":null}');
INSERT INTO "events" VALUES(1887436803145914590,1,'{"at":1800000003000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436803145914590,2,'{"at":1800000003000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436803145914590,3,'{"at":1800000003000,"act":null,"type":"started","deal":{"secrets":[[3,4,5,8],[2,6,5,7]],"first":0}}');
INSERT INTO "events" VALUES(1887436803145914590,4,'{"at":1800000003000,"act":[0,"act-14"],"type":"handed","seat":0}');
INSERT INTO "events" VALUES(1887436803145914590,5,'{"at":1800000003000,"act":[0,"act-15"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436803145914590,6,'{"at":1800000003000,"act":null,"type":"handed","seat":null}');
INSERT INTO "events" VALUES(1887436803145914591,0,'{"at":1800000003000,"act":null,"type":"opened","format":1,"game":"coop","options":{"players":4,"turn_seconds":null,"helper":true},"hot_seat":false,"guided":false,"booking":null,"deal":null}');
INSERT INTO "events" VALUES(1887436803145914591,1,'{"at":1800000003000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436803145914591,2,'{"at":1800000003000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436803145914591,3,'{"at":1800000003000,"act":null,"type":"joined","seat":2,"bot":"medium"}');
INSERT INTO "events" VALUES(1887436803145914591,4,'{"at":1800000003000,"act":null,"type":"joined","seat":3,"bot":"medium"}');
INSERT INTO "events" VALUES(1887436803145914591,5,'{"at":1800000003000,"act":[0,"act-16"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436803145914591,6,'{"at":1800000003000,"act":[1,"act-17"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436803145914591,7,'{"at":1800000003000,"act":null,"type":"started","deal":{"shuffle":[1,8,2,4,5,4,8,4,4,3,2,6,2,1,6,4,9,3,6,8,4,5,4,1,5,7,8,4,4,8,6,7,3,5,1,3,3,3,3,2,5,9,5,6,7,2,6,9,2,5,6,9,6,2,5,5,4,7,5,7,6,6,2,7,8,1,1,2,9,9,9,3,8,3,8,8,7,9,7,1,8,7,9,7,3,2,9,1,1,1],"first":0}}');
INSERT INTO "events" VALUES(1887436803145914591,8,'{"at":1800000003000,"act":[0,"act-18"],"type":"acted","seat":0,"action":{"type":"match","plays":[{"card":1,"pile":0},{"card":2,"pile":1}]}}');
INSERT INTO "events" VALUES(1887436803145914591,9,'{"at":1800000003000,"act":[1,"act-19"],"type":"acted","seat":1,"action":{"type":"match","plays":[{"card":3,"pile":2},{"card":4,"pile":3}]}}');
INSERT INTO "events" VALUES(1887436803145914591,10,'{"at":1800000006000,"act":null,"type":"acted","seat":2,"action":{"type":"match","plays":[{"card":2,"pile":1},{"card":6,"pile":5}]}}');
INSERT INTO "events" VALUES(1887436803145914591,11,'{"at":1800000009000,"act":null,"type":"acted","seat":3,"action":{"type":"sum","pile":0,"under":3,"top":8}}');
INSERT INTO "events" VALUES(1887436803145914591,12,'{"at":1800000009000,"act":[0,"act-20"],"type":"acted","seat":0,"action":{"type":"match","plays":[{"card":4,"pile":3},{"card":4,"pile":3}]}}');
INSERT INTO "events" VALUES(1887436803145914591,13,'{"at":1800000009000,"act":[1,"act-21"],"type":"acted","seat":1,"action":{"type":"match","plays":[{"card":4,"pile":3},{"card":4,"pile":3}]}}');
INSERT INTO "events" VALUES(1887436809437370592,0,'{"at":1800000009000,"act":null,"type":"opened","format":1,"game":"coop","options":{"players":2,"turn_seconds":null,"helper":true},"hot_seat":false,"guided":false,"booking":null,"deal":null}');
INSERT INTO "events" VALUES(1887436809437370592,1,'{"at":1800000009000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436809437370592,2,'{"at":1800000009000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436809437370592,3,'{"at":1800000009000,"act":[0,"act-22"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436809437370592,4,'{"at":1800000009000,"act":[1,"act-23"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436809437370592,5,'{"at":1800000009000,"act":null,"type":"started","deal":{"shuffle":[6,2,2,5,3,9,6,4,3,8,6,5,3,1,8,9,7,1,7,4,5,1,7,9,5,4,7,2,4,6,5,5,6,8,9,2,3,3,3,9,2,1,3,6,7,6,1,2,5,3,8,2,8,8,2,2,7,3,4,6,9,8,8,8,9,4,9,5,9,8,4,1,6,1,4,2,7,1,4,3,1,7,7,1,7,5,9,4,5,6],"first":0}}');
INSERT INTO "events" VALUES(1887436809437370592,6,'{"at":1800000009000,"act":[0,"act-24"],"type":"acted","seat":0,"action":{"type":"discard","cards":[5,6]}}');
INSERT INTO "events" VALUES(1887436809437370592,7,'{"at":1800000009000,"act":[1,"act-25"],"type":"acted","seat":1,"action":{"type":"discard","cards":[8,9]}}');
INSERT INTO "events" VALUES(1887436809437370592,8,'{"at":1800000009000,"act":[0,"act-26"],"type":"acted","seat":0,"action":{"type":"discard","cards":[3,7]}}');
INSERT INTO "events" VALUES(1887436809437370592,9,'{"at":1800000009000,"act":[1,"act-27"],"type":"acted","seat":1,"action":{"type":"discard","cards":[4,6]}}');
INSERT INTO "events" VALUES(1887436809437370592,10,'{"at":1800000010000,"act":[0,"act-28"],"type":"acted","seat":0,"action":{"type":"discard","cards":[8,8]}}');
INSERT INTO "events" VALUES(1887436809437370592,11,'{"at":1800000010000,"act":[1,"act-29"],"type":"acted","seat":1,"action":{"type":"discard","cards":[4,9]}}');
INSERT INTO "events" VALUES(1887436809437370592,12,'{"at":1800000010000,"act":[0,"act-30"],"type":"acted","seat":0,"action":{"type":"discard","cards":[2,7]}}');
INSERT INTO "events" VALUES(1887436809437370592,13,'{"at":1800000010000,"act":[1,"act-31"],"type":"acted","seat":1,"action":{"type":"discard","cards":[2,3]}}');
INSERT INTO "events" VALUES(1887436809437370592,14,'{"at":1800000010000,"act":[0,"act-32"],"type":"acted","seat":0,"action":{"type":"discard","cards":[1,2]}}');
INSERT INTO "events" VALUES(1887436810485946593,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"coop","options":{"players":2,"turn_seconds":600,"helper":true},"hot_seat":false,"guided":false,"booking":null,"deal":null}');
INSERT INTO "events" VALUES(1887436810485946593,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810485946593,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810485946593,3,'{"at":1800000010000,"act":[0,"act-33"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810485946593,4,'{"at":1800000010000,"act":[1,"act-34"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810485946593,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"shuffle":[4,7,7,8,8,6,6,3,4,5,5,7,4,4,7,3,3,7,3,7,1,9,6,1,4,2,2,5,2,5,5,4,7,1,7,3,8,2,9,1,8,8,4,8,3,4,2,9,6,3,9,3,4,9,6,9,8,1,7,2,6,9,6,5,1,9,1,3,3,7,8,5,4,5,2,1,6,2,1,9,9,8,6,1,8,5,2,2,6,5],"first":0}}');
INSERT INTO "events" VALUES(1887436810485946593,6,'{"at":1800000010000,"act":[0,"act-35"],"type":"acted","seat":0,"action":{"type":"match","plays":[{"card":4,"pile":3},{"card":7,"pile":6}]}}');
INSERT INTO "events" VALUES(1887436810485946594,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":null,"deal":null}');
INSERT INTO "events" VALUES(1887436810485946594,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810485946594,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810485946594,3,'{"at":1800000010000,"act":[0,"act-36"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810485946595,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":null,"deal":null}');
INSERT INTO "events" VALUES(1887436810485946595,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810485946595,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810485946595,3,'{"at":1800000010000,"act":[0,"act-37"],"type":"closed"}');
INSERT INTO "events" VALUES(1887436810485946596,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":null,"turn_seconds":null,"helper":true},"hot_seat":false,"guided":false,"booking":null,"deal":null}');
INSERT INTO "events" VALUES(1887436810485946596,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810485946596,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810485946596,3,'{"at":1800000010000,"act":[0,"act-38"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810485946596,4,'{"at":1800000010000,"act":[1,"act-39"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810485946596,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"secrets":[[7,2,3,8],[5,9,0,6]],"first":0}}');
INSERT INTO "events" VALUES(1887436810485946596,6,'{"at":1800000010000,"act":[0,"act-40"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810485946596,7,'{"at":1800000010000,"act":[1,"act-41"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810485946596,8,'{"at":1800000010000,"act":[0,"act-42"],"type":"acted","seat":0,"action":{"type":"resign"}}');
INSERT INTO "events" VALUES(1887436810485946597,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"daily","options":{"day":"2027-01-15"},"hot_seat":false,"guided":false,"booking":null,"deal":{"secret":[4,9,2,5],"solution":[3,6,2,9],"first":0}}');
INSERT INTO "events" VALUES(1887436810485946597,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810485946597,2,'{"at":1800000010000,"act":null,"type":"started","deal":{"secret":[4,9,2,5],"solution":[3,6,2,9],"first":0}}');
INSERT INTO "events" VALUES(1887436810485946597,3,'{"at":1800000010000,"act":[0,"act-43"],"type":"acted","seat":0,"action":{"type":"ask","mine":"A","theirs":"A"}}');
INSERT INTO "events" VALUES(1887436810485946597,4,'{"at":1800000010000,"act":[0,"act-44"],"type":"acted","seat":0,"action":{"type":"guess","digits":[3,6,2,9]}}');
INSERT INTO "events" VALUES(1887436810485946598,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 1, board 1","wait_seconds":180,"first":0},"deal":null}');
INSERT INTO "events" VALUES(1887436810485946598,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810485946598,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810485946599,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 1, board 2","wait_seconds":180,"first":0},"deal":null}');
INSERT INTO "events" VALUES(1887436810485946599,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810485946599,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810485946598,3,'{"at":1800000010000,"act":[0,"act-45"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810485946598,4,'{"at":1800000010000,"act":[1,"act-46"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810485946598,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"secrets":[[9,4,2,5],[6,2,5,7]],"first":0}}');
INSERT INTO "events" VALUES(1887436810485946598,6,'{"at":1800000010000,"act":[0,"act-47"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810485946598,7,'{"at":1800000010000,"act":[1,"act-48"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810485946598,8,'{"at":1800000010000,"act":[0,"act-49"],"type":"acted","seat":0,"action":{"type":"guess","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810485946599,3,'{"at":1800000010000,"act":[0,"act-50"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810485946599,4,'{"at":1800000010000,"act":[1,"act-51"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810485946599,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"secrets":[[4,9,0,7],[3,1,7,9]],"first":0}}');
INSERT INTO "events" VALUES(1887436810485946599,6,'{"at":1800000010000,"act":[0,"act-52"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810485946599,7,'{"at":1800000010000,"act":[1,"act-53"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810485946599,8,'{"at":1800000010000,"act":[0,"act-54"],"type":"acted","seat":0,"action":{"type":"ask","mine":"A","theirs":"B"}}');
INSERT INTO "events" VALUES(1887436810485946599,9,'{"at":1800000010000,"act":[1,"act-55"],"type":"acted","seat":1,"action":{"type":"guess","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810485946600,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 2, board 1","wait_seconds":180,"first":0},"deal":null}');
INSERT INTO "events" VALUES(1887436810485946600,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810485946600,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810485946601,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 2, board 2","wait_seconds":180,"first":0},"deal":null}');
INSERT INTO "events" VALUES(1887436810485946601,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810485946601,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810485946600,3,'{"at":1800000010000,"act":[0,"act-56"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810485946600,4,'{"at":1800000010000,"act":[1,"act-57"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810485946600,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"secrets":[[7,3,6,4],[8,4,7,1]],"first":0}}');
INSERT INTO "events" VALUES(1887436810485946600,6,'{"at":1800000010000,"act":[0,"act-58"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810485946600,7,'{"at":1800000010000,"act":[1,"act-59"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810485946600,8,'{"at":1800000010000,"act":[0,"act-60"],"type":"acted","seat":0,"action":{"type":"ask","mine":"A","theirs":"B"}}');
INSERT INTO "events" VALUES(1887436810485946600,9,'{"at":1800000010000,"act":[1,"act-61"],"type":"acted","seat":1,"action":{"type":"guess","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810485946601,3,'{"at":1800000010000,"act":[0,"act-62"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810485946601,4,'{"at":1800000010000,"act":[1,"act-63"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810485946601,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"secrets":[[1,9,8,2],[9,0,3,8]],"first":0}}');
INSERT INTO "events" VALUES(1887436810485946601,6,'{"at":1800000010000,"act":[0,"act-64"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810485946601,7,'{"at":1800000010000,"act":[1,"act-65"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810485946601,8,'{"at":1800000010000,"act":[0,"act-66"],"type":"acted","seat":0,"action":{"type":"guess","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810485946602,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 3, board 1","wait_seconds":180,"first":0},"deal":null}');
INSERT INTO "events" VALUES(1887436810485946602,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810485946602,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810485946603,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 3, board 2","wait_seconds":180,"first":0},"deal":null}');
INSERT INTO "events" VALUES(1887436810485946603,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810485946603,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810485946602,3,'{"at":1800000010000,"act":[0,"act-67"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810485946602,4,'{"at":1800000010000,"act":[1,"act-68"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810485946602,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"secrets":[[8,9,2,1],[5,8,0,7]],"first":0}}');
INSERT INTO "events" VALUES(1887436810485946602,6,'{"at":1800000010000,"act":[0,"act-69"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810485946602,7,'{"at":1800000010000,"act":[1,"act-70"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810485946602,8,'{"at":1800000010000,"act":[0,"act-71"],"type":"acted","seat":0,"action":{"type":"guess","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810485946603,3,'{"at":1800000010000,"act":[0,"act-72"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810485946603,4,'{"at":1800000010000,"act":[1,"act-73"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810485946603,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"secrets":[[7,0,4,9],[3,6,4,7]],"first":0}}');
INSERT INTO "events" VALUES(1887436810485946603,6,'{"at":1800000010000,"act":[0,"act-74"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810485946603,7,'{"at":1800000010000,"act":[1,"act-75"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810485946603,8,'{"at":1800000010000,"act":[0,"act-76"],"type":"acted","seat":0,"action":{"type":"guess","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810485946604,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 4, board 1","wait_seconds":180,"first":0},"deal":null}');
INSERT INTO "events" VALUES(1887436810485946604,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810485946604,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810485946605,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 4, board 2","wait_seconds":180,"first":0},"deal":null}');
INSERT INTO "events" VALUES(1887436810485946605,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810485946605,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810485946604,3,'{"at":1800000010000,"act":[0,"act-77"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810485946604,4,'{"at":1800000010000,"act":[1,"act-78"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810485946604,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"secrets":[[2,4,6,8],[6,9,1,4]],"first":0}}');
INSERT INTO "events" VALUES(1887436810485946604,6,'{"at":1800000010000,"act":[0,"act-79"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810485946604,7,'{"at":1800000010000,"act":[1,"act-80"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810485946604,8,'{"at":1800000010000,"act":[0,"act-81"],"type":"acted","seat":0,"action":{"type":"guess","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810485946605,3,'{"at":1800000010000,"act":[0,"act-82"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810485946605,4,'{"at":1800000010000,"act":[1,"act-83"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810485946605,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"secrets":[[8,3,4,5],[0,4,9,7]],"first":0}}');
INSERT INTO "events" VALUES(1887436810485946605,6,'{"at":1800000010000,"act":[0,"act-84"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810485946605,7,'{"at":1800000010000,"act":[1,"act-85"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810485946605,8,'{"at":1800000010000,"act":[0,"act-86"],"type":"acted","seat":0,"action":{"type":"ask","mine":"A","theirs":"B"}}');
INSERT INTO "events" VALUES(1887436810485946605,9,'{"at":1800000010000,"act":[1,"act-87"],"type":"acted","seat":1,"action":{"type":"guess","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810485946606,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 1, board 1","wait_seconds":180,"first":0},"deal":null}');
INSERT INTO "events" VALUES(1887436810485946606,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810485946606,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810485946606,3,'{"at":1800000010000,"act":[0,"act-88"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810485946606,4,'{"at":1800000010000,"act":[1,"act-89"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810485946606,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"secrets":[[6,7,4,3],[9,8,2,1]],"first":0}}');
INSERT INTO "events" VALUES(1887436810485946606,6,'{"at":1800000010000,"act":[0,"act-90"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810485946606,7,'{"at":1800000010000,"act":[1,"act-91"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810485946606,8,'{"at":1800000010000,"act":[0,"act-92"],"type":"acted","seat":0,"action":{"type":"ask","mine":"A","theirs":"B"}}');
INSERT INTO "events" VALUES(1887436810485946606,9,'{"at":1800000010000,"act":[1,"act-93"],"type":"acted","seat":1,"action":{"type":"guess","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810485946607,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 2, board 1","wait_seconds":180,"first":0},"deal":null}');
INSERT INTO "events" VALUES(1887436810485946607,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810485946607,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810485946607,3,'{"at":1800000010000,"act":[0,"act-94"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810485946607,4,'{"at":1800000010000,"act":[1,"act-95"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810485946607,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"secrets":[[3,1,9,7],[9,7,0,4]],"first":0}}');
INSERT INTO "events" VALUES(1887436810485946607,6,'{"at":1800000010000,"act":[0,"act-96"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810485946607,7,'{"at":1800000010000,"act":[1,"act-97"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810485946607,8,'{"at":1800000010000,"act":[0,"act-98"],"type":"acted","seat":0,"action":{"type":"guess","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810485946608,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 3, board 1","wait_seconds":180,"first":0},"deal":null}');
INSERT INTO "events" VALUES(1887436810485946608,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810485946608,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810485946608,3,'{"at":1800000010000,"act":[0,"act-99"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810485946608,4,'{"at":1800000010000,"act":[1,"act-100"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810485946608,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"secrets":[[9,1,7,3],[3,7,1,9]],"first":0}}');
INSERT INTO "events" VALUES(1887436810485946608,6,'{"at":1800000010000,"act":[0,"act-101"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810485946608,7,'{"at":1800000010000,"act":[1,"act-102"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810485946608,8,'{"at":1800000010000,"act":[0,"act-103"],"type":"acted","seat":0,"action":{"type":"ask","mine":"A","theirs":"B"}}');
INSERT INTO "events" VALUES(1887436810485946608,9,'{"at":1800000010000,"act":[1,"act-104"],"type":"acted","seat":1,"action":{"type":"guess","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810485946609,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 1, board 1","wait_seconds":180,"first":0},"deal":null}');
INSERT INTO "events" VALUES(1887436810485946609,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810485946609,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810485946610,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 1, board 2","wait_seconds":180,"first":0},"deal":null}');
INSERT INTO "events" VALUES(1887436810485946610,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810485946610,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810485946609,3,'{"at":1800000010000,"act":[0,"act-105"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810485946609,4,'{"at":1800000010000,"act":[1,"act-106"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810485946609,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"secrets":[[7,2,8,3],[9,4,6,1]],"first":0}}');
INSERT INTO "events" VALUES(1887436810485946609,6,'{"at":1800000010000,"act":[0,"act-107"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810485946609,7,'{"at":1800000010000,"act":[1,"act-108"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810485946609,8,'{"at":1800000010000,"act":null,"type":"stopped","winners":[],"reason":"stopped"}');
INSERT INTO "events" VALUES(1887436810485946610,3,'{"at":1800000010000,"act":[0,"act-109"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810485946610,4,'{"at":1800000010000,"act":[1,"act-110"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810485946610,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"secrets":[[1,6,8,5],[6,5,8,1]],"first":0}}');
INSERT INTO "events" VALUES(1887436810485946610,6,'{"at":1800000010000,"act":[0,"act-111"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810485946610,7,'{"at":1800000010000,"act":[1,"act-112"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810485946610,8,'{"at":1800000010000,"act":null,"type":"stopped","winners":[],"reason":"stopped"}');
INSERT INTO "events" VALUES(1887436810485946611,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 2, board 1","wait_seconds":180,"first":0},"deal":null}');
INSERT INTO "events" VALUES(1887436810485946611,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810485946611,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810485946612,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 2, board 2","wait_seconds":180,"first":0},"deal":null}');
INSERT INTO "events" VALUES(1887436810485946612,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810485946612,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810485946611,3,'{"at":1800000010000,"act":[0,"act-113"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810485946611,4,'{"at":1800000010000,"act":[1,"act-114"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810485946611,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"secrets":[[1,9,4,6],[6,8,5,1]],"first":0}}');
INSERT INTO "events" VALUES(1887436810485946611,6,'{"at":1800000010000,"act":[0,"act-115"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810485946611,7,'{"at":1800000010000,"act":[1,"act-116"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810485946611,8,'{"at":1800000010000,"act":[0,"act-117"],"type":"acted","seat":0,"action":{"type":"ask","mine":"A","theirs":"B"}}');
INSERT INTO "events" VALUES(1887436810485946611,9,'{"at":1800000010000,"act":[1,"act-118"],"type":"acted","seat":1,"action":{"type":"guess","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810485946612,3,'{"at":1800000010000,"act":[0,"act-119"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810485946612,4,'{"at":1800000010000,"act":[1,"act-120"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810485946612,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"secrets":[[2,5,7,6],[7,4,9,0]],"first":0}}');
INSERT INTO "events" VALUES(1887436810485946612,6,'{"at":1800000010000,"act":[0,"act-121"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810485946612,7,'{"at":1800000010000,"act":[1,"act-122"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810485946612,8,'{"at":1800000010000,"act":[0,"act-123"],"type":"acted","seat":0,"action":{"type":"ask","mine":"A","theirs":"B"}}');
INSERT INTO "events" VALUES(1887436810485946612,9,'{"at":1800000010000,"act":[1,"act-124"],"type":"acted","seat":1,"action":{"type":"guess","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810485946613,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 3, board 1","wait_seconds":180,"first":0},"deal":null}');
INSERT INTO "events" VALUES(1887436810485946613,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810485946613,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810485946614,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 3, board 2","wait_seconds":180,"first":0},"deal":null}');
INSERT INTO "events" VALUES(1887436810485946614,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810485946614,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810485946613,3,'{"at":1800000010000,"act":[0,"act-125"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810485946613,4,'{"at":1800000010000,"act":[1,"act-126"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810485946613,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"secrets":[[2,8,3,7],[5,7,2,6]],"first":0}}');
INSERT INTO "events" VALUES(1887436810485946613,6,'{"at":1800000010000,"act":[0,"act-127"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810485946613,7,'{"at":1800000010000,"act":[1,"act-128"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810485946613,8,'{"at":1800000010000,"act":[0,"act-129"],"type":"acted","seat":0,"action":{"type":"guess","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810485946614,3,'{"at":1800000010000,"act":[0,"act-130"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810485946614,4,'{"at":1800000010000,"act":[1,"act-131"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810485946614,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"secrets":[[2,6,8,4],[0,4,9,7]],"first":0}}');
INSERT INTO "events" VALUES(1887436810485946614,6,'{"at":1800000010000,"act":[0,"act-132"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810485946614,7,'{"at":1800000010000,"act":[1,"act-133"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810485946614,8,'{"at":1800000010000,"act":[0,"act-134"],"type":"acted","seat":0,"action":{"type":"guess","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810485946615,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 1, board 2","wait_seconds":180,"first":0},"deal":null}');
INSERT INTO "events" VALUES(1887436810485946615,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810485946615,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810485946615,3,'{"at":1800000010000,"act":[0,"act-135"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810485946615,4,'{"at":1800000010000,"act":[1,"act-136"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810485946615,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"secrets":[[6,5,7,2],[7,8,1,4]],"first":0}}');
INSERT INTO "events" VALUES(1887436810485946615,6,'{"at":1800000010000,"act":[0,"act-137"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810485946615,7,'{"at":1800000010000,"act":[1,"act-138"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810485946615,8,'{"at":1800000010000,"act":[0,"act-139"],"type":"acted","seat":0,"action":{"type":"guess","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810485946616,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":30,"turn_seconds":30,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 2, board 1","wait_seconds":180,"first":0},"deal":null}');
INSERT INTO "events" VALUES(1887436810485946616,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810485946616,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810485946616,3,'{"at":1800000010000,"act":[0,"act-140"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810485946616,4,'{"at":1800000010000,"act":[1,"act-141"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810485946616,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"secrets":[[6,2,7,5],[1,7,4,8]],"first":0}}');
INSERT INTO "events" VALUES(1887436810485946616,6,'{"at":1800000010000,"act":[0,"act-142"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810485946616,7,'{"at":1800000010000,"act":[1,"act-143"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810485946616,8,'{"at":1800000010000,"act":[0,"act-144"],"type":"acted","seat":0,"action":{"type":"ask","mine":"A","theirs":"B"}}');
INSERT INTO "events" VALUES(1887436810485946616,9,'{"at":1800000010000,"act":[1,"act-145"],"type":"acted","seat":1,"action":{"type":"guess","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810485946617,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":30,"turn_seconds":30,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 3, board 2","wait_seconds":180,"first":0},"deal":null}');
INSERT INTO "events" VALUES(1887436810485946617,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810485946617,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810485946617,3,'{"at":1800000010000,"act":[0,"act-146"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810485946617,4,'{"at":1800000010000,"act":[1,"act-147"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810485946617,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"secrets":[[7,5,8,0],[3,9,8,0]],"first":0}}');
INSERT INTO "events" VALUES(1887436810485946617,6,'{"at":1800000010000,"act":[0,"act-148"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810485946617,7,'{"at":1800000010000,"act":[1,"act-149"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810485946617,8,'{"at":1800000010000,"act":[0,"act-150"],"type":"acted","seat":0,"action":{"type":"guess","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810485946618,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":30,"turn_seconds":30,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 4, board 2","wait_seconds":180,"first":0},"deal":null}');
INSERT INTO "events" VALUES(1887436810485946618,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810485946618,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810485946618,3,'{"at":1800000010000,"act":[0,"act-151"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810485946618,4,'{"at":1800000010000,"act":[1,"act-152"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810485946618,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"secrets":[[9,0,4,7],[5,7,8,0]],"first":0}}');
INSERT INTO "events" VALUES(1887436810485946618,6,'{"at":1800000010000,"act":[0,"act-153"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810485946618,7,'{"at":1800000010000,"act":[1,"act-154"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810485946618,8,'{"at":1800000010000,"act":[0,"act-155"],"type":"acted","seat":0,"action":{"type":"ask","mine":"A","theirs":"B"}}');
INSERT INTO "events" VALUES(1887436810485946618,9,'{"at":1800000010000,"act":[1,"act-156"],"type":"acted","seat":1,"action":{"type":"guess","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810485946619,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":30,"turn_seconds":30,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 5, board 1","wait_seconds":180,"first":0},"deal":null}');
INSERT INTO "events" VALUES(1887436810485946619,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810485946619,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810485946619,3,'{"at":1800000010000,"act":[0,"act-157"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810485946619,4,'{"at":1800000010000,"act":[1,"act-158"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810485946619,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"secrets":[[7,4,8,1],[3,6,9,2]],"first":0}}');
INSERT INTO "events" VALUES(1887436810485946619,6,'{"at":1800000010000,"act":[0,"act-159"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810485946619,7,'{"at":1800000010000,"act":[1,"act-160"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810485946619,8,'{"at":1800000010000,"act":[0,"act-161"],"type":"acted","seat":0,"action":{"type":"guess","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810485946620,0,'{"at":1800000010000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":30,"turn_seconds":30,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 6, board 1","wait_seconds":180,"first":0},"deal":null}');
INSERT INTO "events" VALUES(1887436810485946620,1,'{"at":1800000010000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436810485946620,2,'{"at":1800000010000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436810485946620,3,'{"at":1800000010000,"act":[0,"act-162"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436810485946620,4,'{"at":1800000010000,"act":[1,"act-163"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436810485946620,5,'{"at":1800000010000,"act":null,"type":"started","deal":{"secrets":[[0,8,9,3],[4,8,1,7]],"first":0}}');
INSERT INTO "events" VALUES(1887436810485946620,6,'{"at":1800000010000,"act":[0,"act-164"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436810485946620,7,'{"at":1800000010000,"act":[1,"act-165"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436810485946620,8,'{"at":1800000010000,"act":[0,"act-166"],"type":"acted","seat":0,"action":{"type":"ask","mine":"A","theirs":"B"}}');
INSERT INTO "events" VALUES(1887436810485946620,9,'{"at":1800000010000,"act":null,"type":"paused","paused":true}');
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
INSERT INTO "games" VALUES(1887436800000186587,1,1800000000000,1,1,'resign',NULL);
INSERT INTO "games" VALUES(1887436800000186588,1,1800000000000,0,2,'resign','easy');
INSERT INTO "games" VALUES(1887436809437370592,1,1800000010000,9,0,'out_of_cards',NULL);
INSERT INTO "games" VALUES(1887436810485946596,1,1800000010000,0,2,'resign',NULL);
INSERT INTO "games" VALUES(1887436810485946597,1,1800000010000,2,1,'guess',NULL);
INSERT INTO "games" VALUES(1887436810485946598,1,1800000010000,1,1,'guess',NULL);
INSERT INTO "games" VALUES(1887436810485946599,1,1800000010000,2,2,'guess',NULL);
INSERT INTO "games" VALUES(1887436810485946600,1,1800000010000,2,2,'guess',NULL);
INSERT INTO "games" VALUES(1887436810485946601,1,1800000010000,1,1,'guess',NULL);
INSERT INTO "games" VALUES(1887436810485946602,1,1800000010000,1,1,'guess',NULL);
INSERT INTO "games" VALUES(1887436810485946603,1,1800000010000,1,1,'guess',NULL);
INSERT INTO "games" VALUES(1887436810485946604,1,1800000010000,1,1,'guess',NULL);
INSERT INTO "games" VALUES(1887436810485946605,1,1800000010000,2,2,'guess',NULL);
INSERT INTO "games" VALUES(1887436810485946606,1,1800000010000,2,2,'guess',NULL);
INSERT INTO "games" VALUES(1887436810485946607,1,1800000010000,1,1,'guess',NULL);
INSERT INTO "games" VALUES(1887436810485946608,1,1800000010000,2,2,'guess',NULL);
INSERT INTO "games" VALUES(1887436810485946609,1,1800000010000,0,0,'stopped',NULL);
INSERT INTO "games" VALUES(1887436810485946610,1,1800000010000,0,0,'stopped',NULL);
INSERT INTO "games" VALUES(1887436810485946611,1,1800000010000,2,2,'guess',NULL);
INSERT INTO "games" VALUES(1887436810485946612,1,1800000010000,2,2,'guess',NULL);
INSERT INTO "games" VALUES(1887436810485946613,1,1800000010000,1,1,'guess',NULL);
INSERT INTO "games" VALUES(1887436810485946614,1,1800000010000,1,1,'guess',NULL);
INSERT INTO "games" VALUES(1887436810485946615,1,1800000010000,1,1,'guess',NULL);
INSERT INTO "games" VALUES(1887436810485946616,1,1800000010000,2,2,'guess',NULL);
INSERT INTO "games" VALUES(1887436810485946617,1,1800000010000,1,1,'guess',NULL);
INSERT INTO "games" VALUES(1887436810485946618,1,1800000010000,2,2,'guess',NULL);
INSERT INTO "games" VALUES(1887436810485946619,1,1800000010000,1,1,'guess',NULL);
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
INSERT INTO "journal" VALUES(3,0,1800000010000,'ended',1,1,1,4,NULL,'draw');
INSERT INTO "journal" VALUES(3,1,1800000010000,'ended',1,2,3,2,NULL,'draw');
INSERT INTO "journal" VALUES(3,2,1800000010000,'corrected',2,1,2,1,'second','draw');
INSERT INTO "journal" VALUES(3,3,1800000010000,'corrected',3,1,3,1,'first','second_by_forfeit');
INSERT INTO "journal" VALUES(4,0,1800000010000,'ended',1,1,1,6,NULL,'first');
INSERT INTO "journal" VALUES(4,1,1800000010000,'changed',1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "journal" VALUES(4,2,1800000010000,'ended',2,2,3,6,NULL,'first');
INSERT INTO "journal" VALUES(4,3,1800000010000,'ended',3,1,1,6,NULL,'first');
INSERT INTO "journal" VALUES(4,4,1800000010000,'ended',4,1,6,1,NULL,'second');
INSERT INTO "journal" VALUES(4,5,1800000010000,'ended',5,2,3,6,NULL,'first');
INSERT INTO "journal" VALUES(4,6,1800000010000,'paused',6,NULL,NULL,NULL,NULL,NULL);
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
INSERT INTO "members" VALUES(1,'Ana',0,'fc09a417b9282e282b1e798c1ee022e1fb76f41a92f63fc93f24669d4966c14c',NULL);
INSERT INTO "members" VALUES(2,'Sam',0,'1bbf9745e897f020e6de460f90d563e1c6bb383432ed23d1e02cb59c8ff1ea41',NULL);
INSERT INTO "members" VALUES(3,'Kim',0,'8f0b342e5fa16f0a3cdb51d6eed1a43a20599d459df7cb32c094c254460125b1',NULL);
INSERT INTO "members" VALUES(4,'Lee',0,'0b1f73450699229efd20c53e262d979c6f717f5bcf7cc94cf17262e492bea0e5',NULL);
INSERT INTO "members" VALUES(5,'Max',0,'6aae5e691475eee6df83b149b6731a72a3d7f89056f9faaadcdb9795e20820bf',NULL);
INSERT INTO "members" VALUES(6,'Old Tom',0,NULL,NULL);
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
	results_version INTEGER NOT NULL, trusting BOOLEAN DEFAULT 0 NOT NULL, cut INTEGER DEFAULT '0' NOT NULL, best_of INTEGER DEFAULT '1' NOT NULL, final_best_of INTEGER DEFAULT '0' NOT NULL, third_place BOOLEAN DEFAULT 0 NOT NULL, fide_tie_breaks BOOLEAN DEFAULT 0 NOT NULL, featured_board INTEGER, 
	PRIMARY KEY (id), 
	UNIQUE (code)
);
INSERT INTO "nights" VALUES(1,'5JYJ69',1800000010000,'swiss',2,'{"setup_seconds":60,"turn_seconds":120,"helper":true}',180,'final',4,0,NULL,8,0,4,1,0,1,1,NULL);
INSERT INTO "nights" VALUES(2,'AMJ828',1800000010000,'knockout',0,'{"setup_seconds":60,"turn_seconds":120,"helper":true}',180,'final',3,0,NULL,3,0,0,1,3,0,1,NULL);
INSERT INTO "nights" VALUES(3,'5RA6NE',1800000010000,'round_robin',31,'{"setup_seconds":60,"turn_seconds":120,"helper":true}',180,'final',3,0,NULL,8,0,0,1,0,0,1,NULL);
INSERT INTO "nights" VALUES(4,'8HXRJV',1800000010000,'swiss',2,'{"setup_seconds":30,"turn_seconds":30,"helper":true}',180,'running',6,1,NULL,10,1,4,3,0,1,1,1);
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
INSERT INTO "notes" VALUES(1887436800000186587,0,'0389',2,'x');
INSERT INTO "notes" VALUES(1887436800000186587,0,'A3',2,'x');
INSERT INTO "notes" VALUES(1887436800000186587,0,'guess',2,'25__');
CREATE TABLE organiser_keys (
	key_hash TEXT NOT NULL, kind TEXT DEFAULT 'link' NOT NULL, name TEXT, at BIGINT, 
	PRIMARY KEY (key_hash)
);
INSERT INTO "organiser_keys" VALUES('8b7f7947be445d6ee90f8d3a4a6c81a7f36179b16ffd84570751d8326f588a51','link',NULL,NULL);
INSERT INTO "organiser_keys" VALUES('1f8b600a061288e213eb6302d25867b31746091e05cd98a3413450690299ecd7','device','Lee',1800000010000);
CREATE TABLE rated_nights (
	night_id INTEGER NOT NULL, 
	results_version INTEGER NOT NULL, 
	PRIMARY KEY (night_id), 
	FOREIGN KEY(night_id) REFERENCES nights (id)
);
INSERT INTO "rated_nights" VALUES(1,8);
INSERT INTO "rated_nights" VALUES(2,3);
INSERT INTO "rated_nights" VALUES(3,8);
INSERT INTO "rated_nights" VALUES(4,10);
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
INSERT INTO "ratings" VALUES(1,1,1,1.55998653309860128499e+03,194.594779807932,60,1,0,0,1);
INSERT INTO "ratings" VALUES(1,1,2,1.61789707183460018313e+03,1.89464339492598213615e+02,58,2,0,0,1);
INSERT INTO "ratings" VALUES(1,1,3,1.66385455429163175719e+03,1.84752424982081947741e+02,46,3,0,0,1);
INSERT INTO "ratings" VALUES(1,1,4,1.71237985356507238067e+03,1.80285314599420303238e+02,48,4,0,0,1);
INSERT INTO "ratings" VALUES(1,2,2,1.75241960326944058584e+03,1.76036186140592718629e+02,40,5,0,0,2);
INSERT INTO "ratings" VALUES(1,2,3,1.785025168729362349e+03,1.72319631906452201521e+02,33,6,0,0,2);
INSERT INTO "ratings" VALUES(1,3,1,1.75531536456138269382e+03,1.70042363240024428702e+02,-30,6,1,0,3);
INSERT INTO "ratings" VALUES(1,3,2,1.73481588316784905148e+03,1.66748027304174627257e+02,-20,6,2,0,3);
INSERT INTO "ratings" VALUES(1,4,1,1.76325631943184907863e+03,1.64092085263500223396e+02,28,7,2,0,4);
INSERT INTO "ratings" VALUES(1,4,2,1.79023069519373075313e+03,1.61004313400758832129e+02,27,8,2,0,4);
INSERT INTO "ratings" VALUES(1,4,3,1.80875158941674794733e+03,1.59041081063036330084e+02,19,9,2,0,4);
INSERT INTO "ratings" VALUES(1,4,4,1.82484054997896123495e+03,1.57293204715997916309e+02,16,10,2,0,4);
INSERT INTO "ratings" VALUES(1,4,5,1849.54958626562,1.54514405199190377974e+02,25,11,2,0,4);
INSERT INTO "ratings" VALUES(2,1,1,1.55998653309860128499e+03,194.594779807932,60,1,0,0,1);
INSERT INTO "ratings" VALUES(2,1,2,1.50207599436260238684e+03,1.89464339492598213615e+02,-58,1,0,1,1);
INSERT INTO "ratings" VALUES(2,1,3,1.45611851190557081278e+03,1.84752424982081947741e+02,-46,1,0,2,1);
INSERT INTO "ratings" VALUES(2,1,4,1.50438880967423642691e+03,1.80292147397907513099e+02,48,2,0,2,1);
INSERT INTO "ratings" VALUES(2,2,1,1.56031430092098344179e+03,1.76013272692072291654e+02,56,3,0,2,2);
INSERT INTO "ratings" VALUES(2,2,2,1.52214819203405818371e+03,1.72163862035338411258e+02,-38,3,0,3,2);
INSERT INTO "ratings" VALUES(2,2,3,1.4909601757620987428e+03,1.68773530334241087308e+02,-31,3,0,4,2);
INSERT INTO "ratings" VALUES(2,3,1,1.49113409879603636904e+03,1.65174435387798268946e+02,0,3,1,4,3);
INSERT INTO "ratings" VALUES(2,3,2,1.51047767243001158019e+03,1.6225388199470077666e+02,19,3,2,4,3);
INSERT INTO "ratings" VALUES(2,3,3,1.45348321981770709498e+03,1.59309981235890234076e+02,-57,3,2,5,3);
INSERT INTO "ratings" VALUES(2,4,1,1.50265798006373347563e+03,1.56218293444128846665e+02,50,4,2,5,4);
INSERT INTO "ratings" VALUES(2,4,2,1.47820782913247830954e+03,1.53702294974398199654e+02,-25,4,2,6,4);
INSERT INTO "ratings" VALUES(2,4,3,1.52258143038624325525e+03,1.50782284186063890276e+02,45,5,2,6,4);
INSERT INTO "ratings" VALUES(2,4,4,1.5591344233618854105e+03,1.47983596192345430607e+02,36,6,2,6,4);
INSERT INTO "ratings" VALUES(2,4,5,1.53726084031515847529e+03,145.831593687658,-22,6,2,7,4);
INSERT INTO "ratings" VALUES(3,1,2,1.55508638994587613524e+03,1.94478241316983684328e+02,55,1,0,0,1);
INSERT INTO "ratings" VALUES(3,1,3,1.60286695037071490327e+03,1.89516332467457658591e+02,48,2,0,0,1);
INSERT INTO "ratings" VALUES(3,1,4,1.5518087580451940539e+03,1.84556744589539562179e+02,-51,2,0,1,1);
INSERT INTO "ratings" VALUES(3,2,1,1.49320833112494483424e+03,1.79846081278152496456e+02,-59,2,0,2,2);
INSERT INTO "ratings" VALUES(3,3,1,1.4930108593911359094e+03,1.75169325656700863198e+02,0,2,1,2,3);
INSERT INTO "ratings" VALUES(3,3,2,1.53344508842437153364e+03,1.71311942365953740361e+02,40,3,1,2,3);
INSERT INTO "ratings" VALUES(3,4,1,1.47658942031689844045e+03,1.67136583821348637e+02,-56,3,1,3,4);
INSERT INTO "ratings" VALUES(3,4,2,1520.2117941681,1.6394840505495065486e+02,43,4,1,3,4);
INSERT INTO "ratings" VALUES(3,4,3,1.46973139615063723797e+03,1.60132090834393977724e+02,-50,4,1,4,4);
INSERT INTO "ratings" VALUES(3,4,4,1.4285097840408468528e+03,1.56538404266074252296e+02,-41,4,1,5,4);
INSERT INTO "ratings" VALUES(3,4,5,1.46449964835636433236e+03,1.5379144419371490926e+02,35,5,1,5,4);
INSERT INTO "ratings" VALUES(4,1,1,1.440013466901398715e+03,194.594779807932,-60,0,0,1,1);
INSERT INTO "ratings" VALUES(4,1,3,1.39217566343016756039e+03,1.89620662051303895618e+02,-48,0,0,2,1);
INSERT INTO "ratings" VALUES(4,1,4,1.34132988642275813621e+03,1.84657453992256506587e+02,-51,0,0,3,1);
INSERT INTO "ratings" VALUES(4,3,1,1.37544263932565263527e+03,1.81622315637678923396e+02,34,0,1,3,2);
INSERT INTO "ratings" VALUES(4,3,2,1.33197692813900584948e+03,1.77145238226043119306e+02,-43,0,1,4,2);
INSERT INTO "ratings" VALUES(4,3,3,1.39990276449977091029e+03,1.72912608079917760051e+02,68,1,1,4,2);
INSERT INTO "ratings" VALUES(5,1,1,1.440013466901398715e+03,194.594779807932,-60,0,0,1,1);
INSERT INTO "ratings" VALUES(5,1,2,1.38786254730157861559e+03,1.89659704860718193227e+02,-52,0,0,2,1);
INSERT INTO "ratings" VALUES(6,4,1,1.45909693269072954537e+03,1.94379373575998727115e+02,-41,0,0,1,1);
INSERT INTO "ratings" VALUES(6,4,2,1.40010870112770476223e+03,1.8844274263013474524e+02,-59,0,0,2,1);
INSERT INTO "ratings" VALUES(6,4,3,1.37474382391543713309e+03,1.84666312513353858548e+02,-25,0,0,3,1);
INSERT INTO "ratings" VALUES(6,4,4,1.35305809945290252474e+03,1.81404852580015216283e+02,-22,0,0,4,1);
INSERT INTO "ratings" VALUES(6,4,5,1.30473851853468863733e+03,1.763520370914438331e+02,-48,0,0,5,1);
CREATE TABLE rests (
	night_id INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	member_id INTEGER NOT NULL, 
	why TEXT NOT NULL, 
	PRIMARY KEY (night_id, round, member_id), 
	FOREIGN KEY(night_id) REFERENCES nights (id), 
	FOREIGN KEY(member_id) REFERENCES members (id)
);
INSERT INTO "rests" VALUES(1,1,3,'bye');
INSERT INTO "rests" VALUES(1,2,4,'bye');
INSERT INTO "rests" VALUES(1,3,5,'no_game');
INSERT INTO "rests" VALUES(1,4,5,'no_game');
INSERT INTO "rests" VALUES(2,1,1,'free_round');
INSERT INTO "rests" VALUES(2,2,3,'no_game');
INSERT INTO "rests" VALUES(2,3,3,'no_game');
CREATE TABLE rooms (
	id INTEGER NOT NULL, 
	code TEXT NOT NULL, 
	status TEXT NOT NULL, 
	deadline BIGINT, 
	updated_at BIGINT NOT NULL, game TEXT, deal_key TEXT, awaited INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (code)
);
INSERT INTO "rooms" VALUES(1887436800000186587,'4R492W','playing',NULL,1800000000000,'duel',NULL,2);
INSERT INTO "rooms" VALUES(1887436800000186588,'Q37VM5','over',NULL,1800000000000,'duel',NULL,0);
INSERT INTO "rooms" VALUES(1887436800000186589,'MRFYH9','playing',NULL,1800000003000,'duel',NULL,1);
INSERT INTO "rooms" VALUES(1887436803145914590,'EC8TJJ','playing',NULL,1800000003000,'duel',NULL,2);
INSERT INTO "rooms" VALUES(1887436803145914591,'QEF8PJ','playing',NULL,1800000009000,'coop',NULL,4);
INSERT INTO "rooms" VALUES(1887436809437370592,'6WT25X','over',NULL,1800000010000,'coop',NULL,0);
INSERT INTO "rooms" VALUES(1887436810485946593,'WFRM3Q','playing',1800000610000,1800000010000,'coop',NULL,2);
INSERT INTO "rooms" VALUES(1887436810485946594,'M95NXT','lobby',NULL,1800000010000,'duel',NULL,2);
INSERT INTO "rooms" VALUES(1887436810485946595,'2D985A','closed',NULL,1800000010000,'duel',NULL,0);
INSERT INTO "rooms" VALUES(1887436810485946596,'AFPWCM','over',NULL,1800000010000,'duel',NULL,0);
INSERT INTO "rooms" VALUES(1887436810485946597,'7QQA4W','over',NULL,1800000010000,'daily','2027-01-15',0);
INSERT INTO "rooms" VALUES(1887436810485946598,'CMDWVT','over',NULL,1800000010000,'duel',NULL,0);
INSERT INTO "rooms" VALUES(1887436810485946599,'CCCVKD','over',NULL,1800000010000,'duel',NULL,0);
INSERT INTO "rooms" VALUES(1887436810485946600,'JQM8T5','over',NULL,1800000010000,'duel',NULL,0);
INSERT INTO "rooms" VALUES(1887436810485946601,'Q92P4A','over',NULL,1800000010000,'duel',NULL,0);
INSERT INTO "rooms" VALUES(1887436810485946602,'D4XH9V','over',NULL,1800000010000,'duel',NULL,0);
INSERT INTO "rooms" VALUES(1887436810485946603,'QAM395','over',NULL,1800000010000,'duel',NULL,0);
INSERT INTO "rooms" VALUES(1887436810485946604,'C22CTX','over',NULL,1800000010000,'duel',NULL,0);
INSERT INTO "rooms" VALUES(1887436810485946605,'KEMWFK','over',NULL,1800000010000,'duel',NULL,0);
INSERT INTO "rooms" VALUES(1887436810485946606,'Q7FJAD','over',NULL,1800000010000,'duel',NULL,0);
INSERT INTO "rooms" VALUES(1887436810485946607,'V4R5TX','over',NULL,1800000010000,'duel',NULL,0);
INSERT INTO "rooms" VALUES(1887436810485946608,'5QD59Q','over',NULL,1800000010000,'duel',NULL,0);
INSERT INTO "rooms" VALUES(1887436810485946609,'YHFEXR','over',NULL,1800000010000,'duel',NULL,0);
INSERT INTO "rooms" VALUES(1887436810485946610,'VN4F96','over',NULL,1800000010000,'duel',NULL,0);
INSERT INTO "rooms" VALUES(1887436810485946611,'KM543T','over',NULL,1800000010000,'duel',NULL,0);
INSERT INTO "rooms" VALUES(1887436810485946612,'QYY66Y','over',NULL,1800000010000,'duel',NULL,0);
INSERT INTO "rooms" VALUES(1887436810485946613,'MD6PFH','over',NULL,1800000010000,'duel',NULL,0);
INSERT INTO "rooms" VALUES(1887436810485946614,'HRC6PP','over',NULL,1800000010000,'duel',NULL,0);
INSERT INTO "rooms" VALUES(1887436810485946615,'NNVPJJ','over',NULL,1800000010000,'duel',NULL,0);
INSERT INTO "rooms" VALUES(1887436810485946616,'HM8PTK','over',NULL,1800000010000,'duel',NULL,0);
INSERT INTO "rooms" VALUES(1887436810485946617,'Q7N9FM','over',NULL,1800000010000,'duel',NULL,0);
INSERT INTO "rooms" VALUES(1887436810485946618,'D7765V','over',NULL,1800000010000,'duel',NULL,0);
INSERT INTO "rooms" VALUES(1887436810485946619,'27NQ8N','over',NULL,1800000010000,'duel',NULL,0);
INSERT INTO "rooms" VALUES(1887436810485946620,'TDCFPM','playing',NULL,1800000010000,'duel',NULL,2);
CREATE TABLE seasons (
	id INTEGER NOT NULL, 
	name TEXT, 
	best_nights INTEGER, 
	first_night INTEGER NOT NULL, 
	last_night INTEGER, 
	PRIMARY KEY (id)
);
INSERT INTO "seasons" VALUES(1,'Autumn',3,1,2);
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
INSERT INTO "seats" VALUES(1887436800000186587,0,'Ana','e0974b0aaf573240a1960fdedcbf76a81d7ff0d11819028967dae05f0556af06',NULL,NULL);
INSERT INTO "seats" VALUES(1887436800000186587,1,'Sam','3cdb6b542f89ea6efc9d9743d85ca6d67dc666110925b7bb8a70d535c2ce35a8',NULL,NULL);
INSERT INTO "seats" VALUES(1887436800000186588,0,'Ana','e0974b0aaf573240a1960fdedcbf76a81d7ff0d11819028967dae05f0556af06',NULL,NULL);
INSERT INTO "seats" VALUES(1887436800000186588,1,'Easy bot',NULL,NULL,NULL);
INSERT INTO "seats" VALUES(1887436800000186589,0,'Guest','4a005c0a4dd3b18fb05fbfd242424354d9b02996d68354a077dd68f8d97e0112',NULL,NULL);
INSERT INTO "seats" VALUES(1887436800000186589,1,'Hard bot',NULL,NULL,NULL);
INSERT INTO "seats" VALUES(1887436803145914590,0,'Ana','4d50058cc5864f1461dd93972d07875a3df38ed9d4ceae10192d2f007ea5c885',NULL,NULL);
INSERT INTO "seats" VALUES(1887436803145914590,1,'Easy bot','4d50058cc5864f1461dd93972d07875a3df38ed9d4ceae10192d2f007ea5c885',NULL,NULL);
INSERT INTO "seats" VALUES(1887436803145914591,0,'Ana','bae70fec5560b62aab1f3f27c41a4f18ff96b79ea223dc9aff330004f292b30e',NULL,NULL);
INSERT INTO "seats" VALUES(1887436803145914591,1,'Sam','fc7d9f98c0f5015619c57c9f6dda676623c97cedfb0aacb8f2af33a60bfc2af4',NULL,NULL);
INSERT INTO "seats" VALUES(1887436803145914591,2,'Bot',NULL,NULL,NULL);
INSERT INTO "seats" VALUES(1887436803145914591,3,'Bot (2)',NULL,NULL,NULL);
INSERT INTO "seats" VALUES(1887436809437370592,0,'Ana','694cccb5214e9db5d617a0170aabd8ad873ab71805a2482e777cf70a7a229de5',NULL,NULL);
INSERT INTO "seats" VALUES(1887436809437370592,1,'Sam','23e280c373999820e62163e9372c07de0939b527cc78a55a49c4489661078038',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810485946593,0,'Ana','83d0f1592d482f2ef57809f599a6e9ef9efb976cb63651f6c9aa1531b7d2f69e',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810485946593,1,'Sam','918ae9bb1df65293a55d163a87dd8011569e1361b2305e01f6fc3d77b7f2f176',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810485946594,0,'Ana','67cb0f78e0433512032a3490997ac129cd0e3731ce04e29b88228bef3179aa11',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810485946594,1,'Sam','34f1f3d2121392ec29423e9cd960ddb7243e3c23e8be578cefbf03f6e91cce38',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810485946595,0,'Ana','33b275ae16fab6e5a4b044c16d5d2da9eeb59121b599b14fc91a3a50fa6d3a0c',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810485946595,1,'Sam','f71719b4c5c1ac22a1ee2d728bcda1a234d903c0977888ce33be14cd0640e6ed',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810485946596,0,'Ana','2a90a9e8e130b370025ac08754bff81d358a784fcde622c69efe7760a95a09d1',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810485946596,1,'Player 2','ae96af8c45c4f5e683e68aebbf2d14a7819fe8cfbf4c226b30b4dcdb86a5cc2d',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810485946597,0,'Ana','e0974b0aaf573240a1960fdedcbf76a81d7ff0d11819028967dae05f0556af06',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810485946598,0,'Ana','fc09a417b9282e282b1e798c1ee022e1fb76f41a92f63fc93f24669d4966c14c',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810485946598,1,'Lee','0b1f73450699229efd20c53e262d979c6f717f5bcf7cc94cf17262e492bea0e5',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810485946599,0,'Max','6aae5e691475eee6df83b149b6731a72a3d7f89056f9faaadcdb9795e20820bf',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810485946599,1,'Sam','1bbf9745e897f020e6de460f90d563e1c6bb383432ed23d1e02cb59c8ff1ea41',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810485946600,0,'Sam','1bbf9745e897f020e6de460f90d563e1c6bb383432ed23d1e02cb59c8ff1ea41',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810485946600,1,'Ana','fc09a417b9282e282b1e798c1ee022e1fb76f41a92f63fc93f24669d4966c14c',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810485946601,0,'Kim','8f0b342e5fa16f0a3cdb51d6eed1a43a20599d459df7cb32c094c254460125b1',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810485946601,1,'Max','6aae5e691475eee6df83b149b6731a72a3d7f89056f9faaadcdb9795e20820bf',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810485946602,0,'Ana','fc09a417b9282e282b1e798c1ee022e1fb76f41a92f63fc93f24669d4966c14c',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810485946602,1,'Sam','1bbf9745e897f020e6de460f90d563e1c6bb383432ed23d1e02cb59c8ff1ea41',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810485946603,0,'Kim','8f0b342e5fa16f0a3cdb51d6eed1a43a20599d459df7cb32c094c254460125b1',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810485946603,1,'Lee','0b1f73450699229efd20c53e262d979c6f717f5bcf7cc94cf17262e492bea0e5',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810485946604,0,'Ana','fc09a417b9282e282b1e798c1ee022e1fb76f41a92f63fc93f24669d4966c14c',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810485946604,1,'Kim','8f0b342e5fa16f0a3cdb51d6eed1a43a20599d459df7cb32c094c254460125b1',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810485946605,0,'Lee','0b1f73450699229efd20c53e262d979c6f717f5bcf7cc94cf17262e492bea0e5',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810485946605,1,'Sam','1bbf9745e897f020e6de460f90d563e1c6bb383432ed23d1e02cb59c8ff1ea41',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810485946606,0,'Kim','8f0b342e5fa16f0a3cdb51d6eed1a43a20599d459df7cb32c094c254460125b1',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810485946606,1,'Sam','1bbf9745e897f020e6de460f90d563e1c6bb383432ed23d1e02cb59c8ff1ea41',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810485946607,0,'Ana','fc09a417b9282e282b1e798c1ee022e1fb76f41a92f63fc93f24669d4966c14c',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810485946607,1,'Sam','1bbf9745e897f020e6de460f90d563e1c6bb383432ed23d1e02cb59c8ff1ea41',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810485946608,0,'Sam','1bbf9745e897f020e6de460f90d563e1c6bb383432ed23d1e02cb59c8ff1ea41',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810485946608,1,'Ana','fc09a417b9282e282b1e798c1ee022e1fb76f41a92f63fc93f24669d4966c14c',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810485946609,0,'Ana','fc09a417b9282e282b1e798c1ee022e1fb76f41a92f63fc93f24669d4966c14c',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810485946609,1,'Lee','0b1f73450699229efd20c53e262d979c6f717f5bcf7cc94cf17262e492bea0e5',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810485946610,0,'Kim','8f0b342e5fa16f0a3cdb51d6eed1a43a20599d459df7cb32c094c254460125b1',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810485946610,1,'Sam','1bbf9745e897f020e6de460f90d563e1c6bb383432ed23d1e02cb59c8ff1ea41',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810485946611,0,'Sam','1bbf9745e897f020e6de460f90d563e1c6bb383432ed23d1e02cb59c8ff1ea41',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810485946611,1,'Ana','fc09a417b9282e282b1e798c1ee022e1fb76f41a92f63fc93f24669d4966c14c',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810485946612,0,'Lee','0b1f73450699229efd20c53e262d979c6f717f5bcf7cc94cf17262e492bea0e5',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810485946612,1,'Kim','8f0b342e5fa16f0a3cdb51d6eed1a43a20599d459df7cb32c094c254460125b1',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810485946613,0,'Kim','8f0b342e5fa16f0a3cdb51d6eed1a43a20599d459df7cb32c094c254460125b1',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810485946613,1,'Ana','fc09a417b9282e282b1e798c1ee022e1fb76f41a92f63fc93f24669d4966c14c',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810485946614,0,'Lee','0b1f73450699229efd20c53e262d979c6f717f5bcf7cc94cf17262e492bea0e5',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810485946614,1,'Sam','1bbf9745e897f020e6de460f90d563e1c6bb383432ed23d1e02cb59c8ff1ea41',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810485946615,0,'Sam','1bbf9745e897f020e6de460f90d563e1c6bb383432ed23d1e02cb59c8ff1ea41',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810485946615,1,'Kim','8f0b342e5fa16f0a3cdb51d6eed1a43a20599d459df7cb32c094c254460125b1',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810485946616,0,'Sam','1bbf9745e897f020e6de460f90d563e1c6bb383432ed23d1e02cb59c8ff1ea41',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810485946616,1,'Ana','fc09a417b9282e282b1e798c1ee022e1fb76f41a92f63fc93f24669d4966c14c',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810485946617,0,'Sam','1bbf9745e897f020e6de460f90d563e1c6bb383432ed23d1e02cb59c8ff1ea41',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810485946617,1,'Kim','8f0b342e5fa16f0a3cdb51d6eed1a43a20599d459df7cb32c094c254460125b1',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810485946618,0,'Kim','8f0b342e5fa16f0a3cdb51d6eed1a43a20599d459df7cb32c094c254460125b1',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810485946618,1,'Sam','1bbf9745e897f020e6de460f90d563e1c6bb383432ed23d1e02cb59c8ff1ea41',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810485946619,0,'Ana','fc09a417b9282e282b1e798c1ee022e1fb76f41a92f63fc93f24669d4966c14c',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810485946619,1,'Sam','1bbf9745e897f020e6de460f90d563e1c6bb383432ed23d1e02cb59c8ff1ea41',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810485946620,0,'Sam','1bbf9745e897f020e6de460f90d563e1c6bb383432ed23d1e02cb59c8ff1ea41',NULL,NULL);
INSERT INTO "seats" VALUES(1887436810485946620,1,'Ana','fc09a417b9282e282b1e798c1ee022e1fb76f41a92f63fc93f24669d4966c14c',NULL,NULL);
CREATE INDEX ix_rooms_status ON rooms (status);
CREATE INDEX ix_seats_token_hash ON seats (token_hash);
CREATE INDEX ix_entries_member_id ON entries (member_id);
CREATE INDEX ix_boards_first_id ON boards (first_id);
CREATE INDEX ix_boards_second_id ON boards (second_id);
CREATE INDEX ix_boards_room_code ON boards (room_code);
CREATE INDEX ix_ratings_night_id ON ratings (night_id);
COMMIT;
