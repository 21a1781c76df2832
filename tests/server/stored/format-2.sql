BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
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
INSERT INTO "boards" VALUES(1,1,1,3,4,0,'TJ2TPQ','second',1,1);
INSERT INTO "boards" VALUES(1,1,2,5,1,0,'P7AW73','draw',1,0);
INSERT INTO "boards" VALUES(1,2,1,4,2,0,'9X4A2W','first_by_forfeit',0,0);
INSERT INTO "boards" VALUES(1,2,2,1,3,0,'JNK4Q8',NULL,0,0);
INSERT INTO "boards" VALUES(1,2,3,6,5,0,'DKK6YJ',NULL,0,0);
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
INSERT INTO "club" VALUES(1,'The Thursday Scales',NULL,24,0);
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
INSERT INTO "entries" VALUES(1,2,2,'absent');
INSERT INTO "entries" VALUES(1,3,3,'in');
INSERT INTO "entries" VALUES(1,4,4,'in');
INSERT INTO "entries" VALUES(1,5,5,'in');
INSERT INTO "entries" VALUES(1,6,6,'in');
CREATE TABLE events (
	room_id BIGINT NOT NULL, 
	seq INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (room_id, seq), 
	FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE
);
INSERT INTO "events" VALUES(1887436800000109807,0,'{"at":1800000000000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 1, board 1","wait_seconds":180,"first":0}}');
INSERT INTO "events" VALUES(1887436800000109807,1,'{"at":1800000000000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436800000109807,2,'{"at":1800000000000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436800000606638,0,'{"at":1800000000000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 1, board 2","wait_seconds":180,"first":0}}');
INSERT INTO "events" VALUES(1887436800000606638,1,'{"at":1800000000000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436800000606638,2,'{"at":1800000000000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436800000109807,3,'{"at":1800000000000,"act":[0,"act-0"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436800000109807,4,'{"at":1800000000000,"act":[1,"act-1"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436800000109807,5,'{"at":1800000000000,"act":null,"type":"started","deal":{"secrets":[[7,3,1,9],[5,4,8,3]],"first":0}}');
INSERT INTO "events" VALUES(1887436800000109807,6,'{"at":1800000000000,"act":[0,"act-2"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436800000109807,7,'{"at":1800000000000,"act":[1,"act-3"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436800000109807,8,'{"at":1800000000000,"act":[0,"act-4"],"type":"acted","seat":0,"action":{"type":"guess","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436800000606638,3,'{"at":1800000000000,"act":[0,"act-5"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436800000606638,4,'{"at":1800000000000,"act":[1,"act-6"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436800000606638,5,'{"at":1800000000000,"act":null,"type":"started","deal":{"secrets":[[1,8,5,6],[5,4,9,2]],"first":0}}');
INSERT INTO "events" VALUES(1887436800000606638,6,'{"at":1800000000000,"act":[0,"act-7"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436800000606638,7,'{"at":1800000000000,"act":[1,"act-8"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436800000606638,8,'{"at":1800000000000,"act":null,"type":"stopped","winners":[],"reason":"stopped"}');
INSERT INTO "events" VALUES(1887436800000736860,0,'{"at":1800000000000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 2, board 1","wait_seconds":180,"first":0}}');
INSERT INTO "events" VALUES(1887436800000736860,1,'{"at":1800000000000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436800000736860,2,'{"at":1800000000000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436800000551477,0,'{"at":1800000000000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 2, board 2","wait_seconds":180,"first":0}}');
INSERT INTO "events" VALUES(1887436800000551477,1,'{"at":1800000000000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436800000551477,2,'{"at":1800000000000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436800000850539,0,'{"at":1800000000000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 2, board 3","wait_seconds":180,"first":0}}');
INSERT INTO "events" VALUES(1887436800000850539,1,'{"at":1800000000000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436800000850539,2,'{"at":1800000000000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436800000736860,3,'{"at":1800000000000,"act":[0,"act-9"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436800000551477,3,'{"at":1800000100000,"act":[0,"act-10"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436800000551477,4,'{"at":1800000100000,"act":[1,"act-11"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436800000551477,5,'{"at":1800000100000,"act":null,"type":"started","deal":{"secrets":[[2,3,7,8],[3,8,2,7]],"first":0}}');
INSERT INTO "events" VALUES(1887436800000551477,6,'{"at":1800000100000,"act":[0,"act-12"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436800000551477,7,'{"at":1800000100000,"act":[1,"act-13"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436800000850539,3,'{"at":1800000100000,"act":[0,"act-14"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436800000850539,4,'{"at":1800000100000,"act":[1,"act-15"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436800000850539,5,'{"at":1800000100000,"act":null,"type":"started","deal":{"secrets":[[7,4,0,9],[7,2,3,8]],"first":0}}');
INSERT INTO "events" VALUES(1887436800000850539,6,'{"at":1800000100000,"act":[0,"act-16"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436800000850539,7,'{"at":1800000100000,"act":[1,"act-17"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436800000850539,8,'{"at":1800000100000,"act":[0,"act-18"],"type":"acted","seat":0,"action":{"type":"ask","mine":"A","theirs":"B"}}');
INSERT INTO "events" VALUES(1887436800000736860,4,'{"at":1800000180000,"act":null,"type":"stopped","winners":[0],"reason":"no_show"}');
INSERT INTO "events" VALUES(1887436800000551477,8,'{"at":1800000180000,"act":null,"type":"paused","paused":true}');
INSERT INTO "events" VALUES(1887436800000850539,9,'{"at":1800000180000,"act":null,"type":"paused","paused":true}');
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
INSERT INTO "journal" VALUES(1,0,1800000000000,'ended',1,2,5,1,NULL,'draw');
INSERT INTO "journal" VALUES(1,1,1800000000000,'corrected',1,1,3,4,'first','second');
INSERT INTO "journal" VALUES(1,2,1800000180000,'paused',2,NULL,NULL,NULL,NULL,NULL);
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
INSERT INTO "members" VALUES(1,'Ana',0,'ed51e8574b3c22a3cfbf9281b0c52041552411a8ffdf29054419dc9664ef4959',NULL);
INSERT INTO "members" VALUES(2,'Sam',0,'9a4c087011296d8911738e913331070d2461aa0b54d967753a89f2862d21fbc9',NULL);
INSERT INTO "members" VALUES(3,'김민준',0,'ab6bc4c386dc2c6536848d8a825224a1449aa3f968c7b468e87adbfb77bdb271',NULL);
INSERT INTO "members" VALUES(4,'Lee',0,'712bced199a334f244769477485e3c6f4d966e03a4bd792ffaa9b275430b1286',NULL);
INSERT INTO "members" VALUES(5,'Max',0,'c75019e3c3f175a9442c130241ced93a57cd2755a7790a9d2535542179d10aba',NULL);
INSERT INTO "members" VALUES(6,'Late Lou',0,'adb35f4552a9864cc490c93de6b1da54bcabdfa60d04c16cbc17b9e8a4d2ce0e',NULL);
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
INSERT INTO "nights" VALUES(1,'2N83XT',1800000000000,'swiss',3,'{"setup_seconds":60,"turn_seconds":120,"helper":true}',180,'running',2,1,NULL,4);
CREATE TABLE organiser_keys (
	key_hash TEXT NOT NULL, 
	PRIMARY KEY (key_hash)
);
INSERT INTO "organiser_keys" VALUES('f81e639f16ec3a3770a74f7a213e62c80a69c8f64a7ba302a35d10bea9fac207');
CREATE TABLE rated_nights (
	night_id INTEGER NOT NULL, 
	results_version INTEGER NOT NULL, 
	PRIMARY KEY (night_id), 
	FOREIGN KEY(night_id) REFERENCES nights (id)
);
INSERT INTO "rated_nights" VALUES(1,4);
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
INSERT INTO "ratings" VALUES(1,1,1,1500.0,194.594779807932,0,0,1,0,1);
INSERT INTO "ratings" VALUES(3,1,1,1.440013466901398715e+03,194.594779807932,-60,0,0,1,1);
INSERT INTO "ratings" VALUES(4,1,1,1.55998653309860128499e+03,194.594779807932,60,1,0,0,1);
INSERT INTO "ratings" VALUES(5,1,1,1500.0,194.594779807932,0,0,1,0,1);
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
CREATE TABLE rooms (
	id INTEGER NOT NULL, 
	code TEXT NOT NULL, 
	status TEXT NOT NULL, 
	deadline BIGINT, 
	updated_at BIGINT NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (code)
);
INSERT INTO "rooms" VALUES(1887436800000109807,'TJ2TPQ','over',NULL,1800000000000);
INSERT INTO "rooms" VALUES(1887436800000551477,'JNK4Q8','playing',NULL,1800000180000);
INSERT INTO "rooms" VALUES(1887436800000606638,'P7AW73','over',NULL,1800000000000);
INSERT INTO "rooms" VALUES(1887436800000736860,'9X4A2W','over',NULL,1800000180000);
INSERT INTO "rooms" VALUES(1887436800000850539,'DKK6YJ','playing',NULL,1800000180000);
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
INSERT INTO "seats" VALUES(1887436800000109807,0,'김민준','ab6bc4c386dc2c6536848d8a825224a1449aa3f968c7b468e87adbfb77bdb271',NULL,NULL);
INSERT INTO "seats" VALUES(1887436800000109807,1,'Lee','712bced199a334f244769477485e3c6f4d966e03a4bd792ffaa9b275430b1286',NULL,NULL);
INSERT INTO "seats" VALUES(1887436800000551477,0,'Ana','ed51e8574b3c22a3cfbf9281b0c52041552411a8ffdf29054419dc9664ef4959',NULL,NULL);
INSERT INTO "seats" VALUES(1887436800000551477,1,'김민준','ab6bc4c386dc2c6536848d8a825224a1449aa3f968c7b468e87adbfb77bdb271',NULL,NULL);
INSERT INTO "seats" VALUES(1887436800000606638,0,'Max','c75019e3c3f175a9442c130241ced93a57cd2755a7790a9d2535542179d10aba',NULL,NULL);
INSERT INTO "seats" VALUES(1887436800000606638,1,'Ana','ed51e8574b3c22a3cfbf9281b0c52041552411a8ffdf29054419dc9664ef4959',NULL,NULL);
INSERT INTO "seats" VALUES(1887436800000736860,0,'Lee','712bced199a334f244769477485e3c6f4d966e03a4bd792ffaa9b275430b1286',NULL,NULL);
INSERT INTO "seats" VALUES(1887436800000736860,1,'Sam','9a4c087011296d8911738e913331070d2461aa0b54d967753a89f2862d21fbc9',NULL,NULL);
INSERT INTO "seats" VALUES(1887436800000850539,0,'Late Lou','adb35f4552a9864cc490c93de6b1da54bcabdfa60d04c16cbc17b9e8a4d2ce0e',NULL,NULL);
INSERT INTO "seats" VALUES(1887436800000850539,1,'Max','c75019e3c3f175a9442c130241ced93a57cd2755a7790a9d2535542179d10aba',NULL,NULL);
CREATE INDEX ix_rooms_status ON rooms (status);
CREATE INDEX ix_seats_token_hash ON seats (token_hash);
CREATE INDEX ix_entries_member_id ON entries (member_id);
CREATE INDEX ix_boards_room_code ON boards (room_code);
CREATE INDEX ix_boards_second_id ON boards (second_id);
CREATE INDEX ix_boards_first_id ON boards (first_id);
CREATE INDEX ix_ratings_night_id ON ratings (night_id);
COMMIT;
