BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0005');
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
INSERT INTO "club" VALUES(1,NULL,NULL,0,0);
CREATE TABLE entries (
	night_id INTEGER NOT NULL, 
	member_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	status TEXT NOT NULL, 
	PRIMARY KEY (night_id, member_id), 
	FOREIGN KEY(night_id) REFERENCES nights (id), 
	FOREIGN KEY(member_id) REFERENCES members (id)
);
CREATE TABLE events (
	room_id BIGINT NOT NULL, 
	seq INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (room_id, seq), 
	FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE
);
INSERT INTO "events" VALUES(1887436800000979814,0,'{"at":1800000000000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":null}');
INSERT INTO "events" VALUES(1887436800000979814,1,'{"at":1800000000000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436800000979814,2,'{"at":1800000000000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436800000979814,3,'{"at":1800000000000,"act":[1,"act-0"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436800000979814,4,'{"at":1800000000000,"act":[1,"act-1"],"type":"unreadied","seat":1}');
INSERT INTO "events" VALUES(1887436800000979814,5,'{"at":1800000000000,"act":[0,"act-2"],"type":"options_changed","options":{"setup_seconds":null,"turn_seconds":null,"helper":false}}');
INSERT INTO "events" VALUES(1887436800000979814,6,'{"at":1800000000000,"act":[0,"act-3"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436800000979814,7,'{"at":1800000000000,"act":[1,"act-4"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436800000979814,8,'{"at":1800000000000,"act":null,"type":"started","deal":{"secrets":[[0,3,9,8],[9,3,1,7]],"first":1}}');
INSERT INTO "events" VALUES(1887436800000979814,9,'{"at":1800000000000,"act":[0,"act-5"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436800000979814,10,'{"at":1800000000000,"act":[1,"act-6"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436800000979814,11,'{"at":1800000000000,"act":[1,"act-7"],"type":"acted","seat":1,"action":{"type":"ask","mine":"C","theirs":"A"}}');
INSERT INTO "events" VALUES(1887436800000979815,0,'{"at":1800000000000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":null}');
INSERT INTO "events" VALUES(1887436800000979815,1,'{"at":1800000000000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436800000979815,2,'{"at":1800000000000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436800000979815,3,'{"at":1800000000000,"act":[0,"act-9"],"type":"closed"}');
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
INSERT INTO "notes" VALUES(1887436800000979814,0,'0389',1,'x');
INSERT INTO "notes" VALUES(1887436800000979814,0,'A3',1,'x');
INSERT INTO "notes" VALUES(1887436800000979814,0,'guess',1,'25__');
CREATE TABLE organiser_keys (
	key_hash TEXT NOT NULL, 
	PRIMARY KEY (key_hash)
);
CREATE TABLE rated_nights (
	night_id INTEGER NOT NULL, 
	results_version INTEGER NOT NULL, 
	PRIMARY KEY (night_id), 
	FOREIGN KEY(night_id) REFERENCES nights (id)
);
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
CREATE TABLE rests (
	night_id INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	member_id INTEGER NOT NULL, 
	why TEXT NOT NULL, 
	PRIMARY KEY (night_id, round, member_id), 
	FOREIGN KEY(night_id) REFERENCES nights (id), 
	FOREIGN KEY(member_id) REFERENCES members (id)
);
CREATE TABLE rooms (
	id INTEGER NOT NULL, 
	code TEXT NOT NULL, 
	status TEXT NOT NULL, 
	deadline BIGINT, 
	updated_at BIGINT NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (code)
);
INSERT INTO "rooms" VALUES(1887436800000979814,'3T7C38','playing',NULL,1800000000000);
INSERT INTO "rooms" VALUES(1887436800000979815,'3CC22H','closed',NULL,1800000000000);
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
INSERT INTO "seats" VALUES(1887436800000979814,0,'Ana','c3d21130d479167be142d93f0075e4affcf1c2141cdc4333fb23b4ec2291faf7',NULL,NULL);
INSERT INTO "seats" VALUES(1887436800000979814,1,'Sam','d680c75747d19bac1377cdcec4d625bdbc2d1eea6758cf2e1123f273144c37fc',NULL,NULL);
INSERT INTO "seats" VALUES(1887436800000979815,0,'Ana','608980d07ce381cbc3e3359a6b02d971b7fba978e6963a19907d74ebf7aebe5d',NULL,NULL);
INSERT INTO "seats" VALUES(1887436800000979815,1,'Sam','3f2b27c1adeede43513dd41c67fcb98c590481623cfea3694db34dea3fdd1a38',NULL,NULL);
CREATE INDEX ix_rooms_status ON rooms (status);
CREATE INDEX ix_seats_token_hash ON seats (token_hash);
CREATE INDEX ix_entries_member_id ON entries (member_id);
CREATE INDEX ix_boards_first_id ON boards (first_id);
CREATE INDEX ix_boards_room_code ON boards (room_code);
CREATE INDEX ix_boards_second_id ON boards (second_id);
CREATE INDEX ix_ratings_night_id ON ratings (night_id);
COMMIT;
