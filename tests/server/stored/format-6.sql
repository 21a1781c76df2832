BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0007');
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
INSERT INTO "boards" VALUES(1,1,1,2,3,0,'8FEM23','first',1,0,0);
INSERT INTO "boards" VALUES(1,2,1,1,2,0,NULL,'first_by_forfeit',0,0,1);
INSERT INTO "boards" VALUES(2,1,1,2,1,0,'CHYP62','first',1,0,0);
INSERT INTO "boards" VALUES(2,1,2,3,4,0,'VWR4MY','first',1,0,0);
INSERT INTO "boards" VALUES(2,2,1,2,1,0,'Q8M42T','first',1,0,0);
INSERT INTO "boards" VALUES(2,2,2,3,4,0,'K45KME','first',1,0,0);
INSERT INTO "boards" VALUES(2,3,1,2,3,0,'3FC64H','first',1,0,0);
INSERT INTO "boards" VALUES(2,3,2,4,1,0,'7FPJVQ','first',1,0,0);
INSERT INTO "boards" VALUES(2,4,1,3,2,0,'JCQC79',NULL,0,0,0);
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
	seats_version BIGINT NOT NULL, local_address TEXT, chosen_address TEXT, time_zone TEXT, members_only BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "club" VALUES(1,'Thursday Scales',NULL,45,0,NULL,NULL,NULL,0);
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
INSERT INTO "entries" VALUES(1,2,2,'withdrawn',0,2,2);
INSERT INTO "entries" VALUES(1,3,3,'in',0,3,3);
INSERT INTO "entries" VALUES(2,1,1,'in',0,4,NULL);
INSERT INTO "entries" VALUES(2,2,2,'in',0,1,NULL);
INSERT INTO "entries" VALUES(2,3,3,'in',0,2,NULL);
INSERT INTO "entries" VALUES(2,4,4,'in',0,3,NULL);
CREATE TABLE events (
	room_id BIGINT NOT NULL, 
	seq INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (room_id, seq), 
	FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE
);
INSERT INTO "events" VALUES(1887436800000845696,0,'{"at":1800000000000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 1, board 1","wait_seconds":180,"first":0}}');
INSERT INTO "events" VALUES(1887436800000845696,1,'{"at":1800000000000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436800000845696,2,'{"at":1800000000000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436800000845696,3,'{"at":1800000000000,"act":[0,"act-0"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436800000845696,4,'{"at":1800000000000,"act":[1,"act-1"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436800000845696,5,'{"at":1800000000000,"act":null,"type":"started","deal":{"secrets":[[2,9,4,5],[5,6,0,9]],"first":0}}');
INSERT INTO "events" VALUES(1887436800000845696,6,'{"at":1800000000000,"act":[0,"act-2"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436800000845696,7,'{"at":1800000000000,"act":[1,"act-3"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436800000845696,8,'{"at":1800000000000,"act":[0,"act-4"],"type":"acted","seat":0,"action":{"type":"guess","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436800000845697,0,'{"at":1800000000000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 1, board 1","wait_seconds":180,"first":0}}');
INSERT INTO "events" VALUES(1887436800000845697,1,'{"at":1800000000000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436800000845697,2,'{"at":1800000000000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436800000845698,0,'{"at":1800000000000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 1, board 2","wait_seconds":180,"first":0}}');
INSERT INTO "events" VALUES(1887436800000845698,1,'{"at":1800000000000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436800000845698,2,'{"at":1800000000000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436800000845697,3,'{"at":1800000000000,"act":[0,"act-5"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436800000845697,4,'{"at":1800000000000,"act":[1,"act-6"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436800000845697,5,'{"at":1800000000000,"act":null,"type":"started","deal":{"secrets":[[5,8,4,3],[4,9,5,2]],"first":0}}');
INSERT INTO "events" VALUES(1887436800000845697,6,'{"at":1800000000000,"act":[0,"act-7"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436800000845697,7,'{"at":1800000000000,"act":[1,"act-8"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436800000845697,8,'{"at":1800000000000,"act":[0,"act-9"],"type":"acted","seat":0,"action":{"type":"guess","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436800000845698,3,'{"at":1800000000000,"act":[0,"act-10"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436800000845698,4,'{"at":1800000000000,"act":[1,"act-11"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436800000845698,5,'{"at":1800000000000,"act":null,"type":"started","deal":{"secrets":[[0,4,7,9],[1,2,9,8]],"first":0}}');
INSERT INTO "events" VALUES(1887436800000845698,6,'{"at":1800000000000,"act":[0,"act-12"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436800000845698,7,'{"at":1800000000000,"act":[1,"act-13"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436800000845698,8,'{"at":1800000000000,"act":[0,"act-14"],"type":"acted","seat":0,"action":{"type":"guess","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436800000845699,0,'{"at":1800000000000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 2, board 1","wait_seconds":180,"first":0}}');
INSERT INTO "events" VALUES(1887436800000845699,1,'{"at":1800000000000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436800000845699,2,'{"at":1800000000000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436800000845700,0,'{"at":1800000000000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 2, board 2","wait_seconds":180,"first":0}}');
INSERT INTO "events" VALUES(1887436800000845700,1,'{"at":1800000000000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436800000845700,2,'{"at":1800000000000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436800000845699,3,'{"at":1800000000000,"act":[0,"act-15"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436800000845699,4,'{"at":1800000000000,"act":[1,"act-16"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436800000845699,5,'{"at":1800000000000,"act":null,"type":"started","deal":{"secrets":[[8,7,1,4],[7,0,9,4]],"first":0}}');
INSERT INTO "events" VALUES(1887436800000845699,6,'{"at":1800000000000,"act":[0,"act-17"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436800000845699,7,'{"at":1800000000000,"act":[1,"act-18"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436800000845699,8,'{"at":1800000000000,"act":[0,"act-19"],"type":"acted","seat":0,"action":{"type":"guess","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436800000845700,3,'{"at":1800000000000,"act":[0,"act-20"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436800000845700,4,'{"at":1800000000000,"act":[1,"act-21"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436800000845700,5,'{"at":1800000000000,"act":null,"type":"started","deal":{"secrets":[[6,3,9,2],[1,9,6,4]],"first":0}}');
INSERT INTO "events" VALUES(1887436800000845700,6,'{"at":1800000000000,"act":[0,"act-22"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436800000845700,7,'{"at":1800000000000,"act":[1,"act-23"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436800000845700,8,'{"at":1800000000000,"act":[0,"act-24"],"type":"acted","seat":0,"action":{"type":"guess","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436800000845701,0,'{"at":1800000000000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 3, board 1","wait_seconds":180,"first":0}}');
INSERT INTO "events" VALUES(1887436800000845701,1,'{"at":1800000000000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436800000845701,2,'{"at":1800000000000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436800000845702,0,'{"at":1800000000000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 3, board 2","wait_seconds":180,"first":0}}');
INSERT INTO "events" VALUES(1887436800000845702,1,'{"at":1800000000000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436800000845702,2,'{"at":1800000000000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436800000845701,3,'{"at":1800000000000,"act":[0,"act-25"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436800000845701,4,'{"at":1800000000000,"act":[1,"act-26"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436800000845701,5,'{"at":1800000000000,"act":null,"type":"started","deal":{"secrets":[[1,7,3,9],[2,3,7,8]],"first":0}}');
INSERT INTO "events" VALUES(1887436800000845701,6,'{"at":1800000000000,"act":[0,"act-27"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436800000845701,7,'{"at":1800000000000,"act":[1,"act-28"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436800000845701,8,'{"at":1800000000000,"act":[0,"act-29"],"type":"acted","seat":0,"action":{"type":"guess","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436800000845702,3,'{"at":1800000000000,"act":[0,"act-30"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436800000845702,4,'{"at":1800000000000,"act":[1,"act-31"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436800000845702,5,'{"at":1800000000000,"act":null,"type":"started","deal":{"secrets":[[5,8,3,4],[4,7,8,1]],"first":0}}');
INSERT INTO "events" VALUES(1887436800000845702,6,'{"at":1800000000000,"act":[0,"act-32"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436800000845702,7,'{"at":1800000000000,"act":[1,"act-33"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436800000845702,8,'{"at":1800000000000,"act":[0,"act-34"],"type":"acted","seat":0,"action":{"type":"guess","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436800000845703,0,'{"at":1800000000000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 4, board 1","wait_seconds":180,"first":0}}');
INSERT INTO "events" VALUES(1887436800000845703,1,'{"at":1800000000000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436800000845703,2,'{"at":1800000000000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436800000845703,3,'{"at":1800000000000,"act":[0,"act-35"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436800000845703,4,'{"at":1800000000000,"act":[1,"act-36"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436800000845703,5,'{"at":1800000000000,"act":null,"type":"started","deal":{"secrets":[[3,6,2,9],[4,8,6,2]],"first":0}}');
INSERT INTO "events" VALUES(1887436800000845703,6,'{"at":1800000000000,"act":[0,"act-37"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436800000845703,7,'{"at":1800000000000,"act":[1,"act-38"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436800000845703,8,'{"at":1800000000000,"act":[0,"act-39"],"type":"acted","seat":0,"action":{"type":"ask","mine":"A","theirs":"B"}}');
INSERT INTO "events" VALUES(1887436800000845703,9,'{"at":1800000000000,"act":null,"type":"paused","paused":true}');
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
INSERT INTO "journal" VALUES(2,0,1800000000000,'paused',4,NULL,NULL,NULL,NULL,NULL);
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
INSERT INTO "members" VALUES(1,'Ana',0,'5ebbb16c9493b415e26932a383bcf910546ed4718ad84573037e2097453e44c1',NULL);
INSERT INTO "members" VALUES(2,'Sam',0,'84b14a56cf79884cacdf53bf834fcab367df6a4de65d1f757f933b79ea251098',NULL);
INSERT INTO "members" VALUES(3,'Kim',0,'4b4dc8e6b74a53c210b8a9d15aec8ef051474872dee3a36ce17f500e2779f1f9',NULL);
INSERT INTO "members" VALUES(4,'Jun',0,'de34d1ced2599901fe40b081ec4bf0eddcd55bef9dba7df690bc36f8cafacadc',NULL);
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
INSERT INTO "nights" VALUES(1,'2323XR',1800000000000,'knockout',0,'{"setup_seconds":60,"turn_seconds":120,"helper":true}',180,'final',2,0,NULL,1,0,0,1,0,0,1,NULL);
INSERT INTO "nights" VALUES(2,'4QHF26',1800000000000,'swiss',1,'{"setup_seconds":60,"turn_seconds":120,"helper":true}',180,'running',4,1,NULL,6,0,4,1,3,1,1,1);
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
CREATE TABLE organiser_keys (
	key_hash TEXT NOT NULL, kind TEXT DEFAULT 'link' NOT NULL, name TEXT, at BIGINT, 
	PRIMARY KEY (key_hash)
);
INSERT INTO "organiser_keys" VALUES('a769107047dd0dcc20ebf2908106e476409402875777a2a94b22767a719d1864','link',NULL,NULL);
CREATE TABLE rated_nights (
	night_id INTEGER NOT NULL, 
	results_version INTEGER NOT NULL, 
	PRIMARY KEY (night_id), 
	FOREIGN KEY(night_id) REFERENCES nights (id)
);
INSERT INTO "rated_nights" VALUES(1,1);
INSERT INTO "rated_nights" VALUES(2,6);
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
INSERT INTO "ratings" VALUES(1,2,1,1.44491361005412386475e+03,1.94478241316983684328e+02,-55,0,0,1,1);
INSERT INTO "ratings" VALUES(1,2,2,1.40127079032612118685e+03,1.89557859140323728304e+02,-44,0,0,2,1);
INSERT INTO "ratings" VALUES(1,2,3,1.34356282837459229989e+03,1.84678822573261896882e+02,-57,0,0,3,1);
INSERT INTO "ratings" VALUES(2,1,1,1.55998653309860128499e+03,194.594779807932,60,1,0,0,1);
INSERT INTO "ratings" VALUES(2,2,1,1.6121374526984213844e+03,1.89659704860718193227e+02,52,2,0,0,2);
INSERT INTO "ratings" VALUES(2,2,2,1.65364582160500458484e+03,1.85220890079267064718e+02,42,3,0,0,2);
INSERT INTO "ratings" VALUES(2,2,3,1.69933077872885905895e+03,1.80677539121963576457e+02,45,4,0,0,2);
INSERT INTO "ratings" VALUES(3,1,1,1.440013466901398715e+03,194.594779807932,-60,0,0,1,1);
INSERT INTO "ratings" VALUES(3,2,1,1.50254660652863663021e+03,1.89659704860718193227e+02,63,1,0,1,2);
INSERT INTO "ratings" VALUES(3,2,2,1.55221258496272753292e+03,1.84964730900058668787e+02,49,2,0,1,2);
INSERT INTO "ratings" VALUES(3,2,3,1.50665381244983791479e+03,1.80447151150781877502e+02,-45,2,0,2,2);
INSERT INTO "ratings" VALUES(4,2,1,1.43394699574851142639e+03,1.94478241316983684328e+02,-66,0,0,1,1);
INSERT INTO "ratings" VALUES(4,2,2,1.38172708442672205822e+03,1.89274115800457082064e+02,-52,0,0,2,1);
INSERT INTO "ratings" VALUES(4,2,3,1.43926253315350459157e+03,1.84424993835692703214e+02,57,1,0,2,1);
CREATE TABLE rests (
	night_id INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	member_id INTEGER NOT NULL, 
	why TEXT NOT NULL, 
	PRIMARY KEY (night_id, round, member_id), 
	FOREIGN KEY(night_id) REFERENCES nights (id), 
	FOREIGN KEY(member_id) REFERENCES members (id)
);
INSERT INTO "rests" VALUES(1,1,1,'free_round');
INSERT INTO "rests" VALUES(1,2,3,'no_game');
INSERT INTO "rests" VALUES(2,4,1,'no_game');
INSERT INTO "rests" VALUES(2,4,4,'no_game');
CREATE TABLE rooms (
	id INTEGER NOT NULL, 
	code TEXT NOT NULL, 
	status TEXT NOT NULL, 
	deadline BIGINT, 
	updated_at BIGINT NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (code)
);
INSERT INTO "rooms" VALUES(1887436800000845696,'8FEM23','over',NULL,1800000000000);
INSERT INTO "rooms" VALUES(1887436800000845697,'CHYP62','over',NULL,1800000000000);
INSERT INTO "rooms" VALUES(1887436800000845698,'VWR4MY','over',NULL,1800000000000);
INSERT INTO "rooms" VALUES(1887436800000845699,'Q8M42T','over',NULL,1800000000000);
INSERT INTO "rooms" VALUES(1887436800000845700,'K45KME','over',NULL,1800000000000);
INSERT INTO "rooms" VALUES(1887436800000845701,'3FC64H','over',NULL,1800000000000);
INSERT INTO "rooms" VALUES(1887436800000845702,'7FPJVQ','over',NULL,1800000000000);
INSERT INTO "rooms" VALUES(1887436800000845703,'JCQC79','playing',NULL,1800000000000);
CREATE TABLE seasons (
	id INTEGER NOT NULL, 
	name TEXT, 
	best_nights INTEGER, 
	first_night INTEGER NOT NULL, 
	last_night INTEGER, 
	PRIMARY KEY (id)
);
INSERT INTO "seasons" VALUES(1,'Autumn',3,1,1);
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
INSERT INTO "seats" VALUES(1887436800000845696,0,'Sam','84b14a56cf79884cacdf53bf834fcab367df6a4de65d1f757f933b79ea251098',NULL,NULL);
INSERT INTO "seats" VALUES(1887436800000845696,1,'Kim','4b4dc8e6b74a53c210b8a9d15aec8ef051474872dee3a36ce17f500e2779f1f9',NULL,NULL);
INSERT INTO "seats" VALUES(1887436800000845697,0,'Sam','84b14a56cf79884cacdf53bf834fcab367df6a4de65d1f757f933b79ea251098',NULL,NULL);
INSERT INTO "seats" VALUES(1887436800000845697,1,'Ana','5ebbb16c9493b415e26932a383bcf910546ed4718ad84573037e2097453e44c1',NULL,NULL);
INSERT INTO "seats" VALUES(1887436800000845698,0,'Kim','4b4dc8e6b74a53c210b8a9d15aec8ef051474872dee3a36ce17f500e2779f1f9',NULL,NULL);
INSERT INTO "seats" VALUES(1887436800000845698,1,'Jun','de34d1ced2599901fe40b081ec4bf0eddcd55bef9dba7df690bc36f8cafacadc',NULL,NULL);
INSERT INTO "seats" VALUES(1887436800000845699,0,'Sam','84b14a56cf79884cacdf53bf834fcab367df6a4de65d1f757f933b79ea251098',NULL,NULL);
INSERT INTO "seats" VALUES(1887436800000845699,1,'Ana','5ebbb16c9493b415e26932a383bcf910546ed4718ad84573037e2097453e44c1',NULL,NULL);
INSERT INTO "seats" VALUES(1887436800000845700,0,'Kim','4b4dc8e6b74a53c210b8a9d15aec8ef051474872dee3a36ce17f500e2779f1f9',NULL,NULL);
INSERT INTO "seats" VALUES(1887436800000845700,1,'Jun','de34d1ced2599901fe40b081ec4bf0eddcd55bef9dba7df690bc36f8cafacadc',NULL,NULL);
INSERT INTO "seats" VALUES(1887436800000845701,0,'Sam','84b14a56cf79884cacdf53bf834fcab367df6a4de65d1f757f933b79ea251098',NULL,NULL);
INSERT INTO "seats" VALUES(1887436800000845701,1,'Kim','4b4dc8e6b74a53c210b8a9d15aec8ef051474872dee3a36ce17f500e2779f1f9',NULL,NULL);
INSERT INTO "seats" VALUES(1887436800000845702,0,'Jun','de34d1ced2599901fe40b081ec4bf0eddcd55bef9dba7df690bc36f8cafacadc',NULL,NULL);
INSERT INTO "seats" VALUES(1887436800000845702,1,'Ana','5ebbb16c9493b415e26932a383bcf910546ed4718ad84573037e2097453e44c1',NULL,NULL);
INSERT INTO "seats" VALUES(1887436800000845703,0,'Kim','4b4dc8e6b74a53c210b8a9d15aec8ef051474872dee3a36ce17f500e2779f1f9',NULL,NULL);
INSERT INTO "seats" VALUES(1887436800000845703,1,'Sam','84b14a56cf79884cacdf53bf834fcab367df6a4de65d1f757f933b79ea251098',NULL,NULL);
CREATE INDEX ix_rooms_status ON rooms (status);
CREATE INDEX ix_seats_token_hash ON seats (token_hash);
CREATE INDEX ix_entries_member_id ON entries (member_id);
CREATE INDEX ix_boards_second_id ON boards (second_id);
CREATE INDEX ix_boards_room_code ON boards (room_code);
CREATE INDEX ix_boards_first_id ON boards (first_id);
CREATE INDEX ix_ratings_night_id ON ratings (night_id);
COMMIT;
