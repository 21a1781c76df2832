BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0008');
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
INSERT INTO "club" VALUES(1,NULL,NULL,0,0,NULL,NULL,NULL,0);
CREATE TABLE deals (
	game TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	deal TEXT NOT NULL, 
	PRIMARY KEY (game, "key")
);
INSERT INTO "deals" VALUES('daily','2027-01-14','{"secret":[2,5,6,7],"solution":[0,3,8,9]}');
INSERT INTO "deals" VALUES('daily','2027-01-15','{"secret":[8,6,4,2],"solution":[7,1,9,3]}');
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
CREATE TABLE events (
	room_id BIGINT NOT NULL, 
	seq INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (room_id, seq), 
	FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE
);
INSERT INTO "events" VALUES(1887436800000421651,0,'{"at":1800000000000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":null,"turn_seconds":null,"helper":true},"hot_seat":false,"guided":false,"booking":null,"deal":null}');
INSERT INTO "events" VALUES(1887436800000421651,1,'{"at":1800000000000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436800000421651,2,'{"at":1800000000000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436800000421651,3,'{"at":1800000000000,"act":[0,"act-0"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436800000421651,4,'{"at":1800000000000,"act":[1,"act-1"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436800000421651,5,'{"at":1800000000000,"act":null,"type":"started","deal":{"secrets":[[9,2,8,1],[1,7,3,9]],"first":0}}');
INSERT INTO "events" VALUES(1887436800000421651,6,'{"at":1800000000000,"act":[0,"act-2"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436800000421651,7,'{"at":1800000000000,"act":[1,"act-3"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436800000421651,8,'{"at":1800000000000,"act":[0,"act-4"],"type":"acted","seat":0,"action":{"type":"ask","mine":"A","theirs":"A"}}');
INSERT INTO "events" VALUES(1887436800000421651,9,'{"at":1800000000000,"act":[1,"act-5"],"type":"acted","seat":1,"action":{"type":"resign"}}');
INSERT INTO "events" VALUES(1887436800000421651,10,'{"at":1800000000000,"act":[0,"act-6"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436800000421651,11,'{"at":1800000000000,"act":[1,"act-7"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436800000421651,12,'{"at":1800000000000,"act":null,"type":"started","deal":{"secrets":[[3,7,2,8],[9,3,8,0]],"first":0}}');
INSERT INTO "events" VALUES(1887436800000421651,13,'{"at":1800000000000,"act":[0,"act-8"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436800000421651,14,'{"at":1800000000000,"act":[1,"act-9"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436800000421651,15,'{"at":1800000000000,"act":[0,"act-10"],"type":"acted","seat":0,"action":{"type":"ask","mine":"B","theirs":"C"}}');
INSERT INTO "events" VALUES(1887436800000421652,0,'{"at":1800000000000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":null,"deal":null}');
INSERT INTO "events" VALUES(1887436800000421652,1,'{"at":1800000000000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436800000421652,2,'{"at":1800000000000,"act":null,"type":"joined","seat":1,"bot":"easy"}');
INSERT INTO "events" VALUES(1887436800000421652,3,'{"at":1800000000000,"act":null,"type":"started","deal":{"secrets":[[4,3,7,6],[7,8,0,5]],"first":0}}');
INSERT INTO "events" VALUES(1887436800000421652,4,'{"at":1800000000000,"act":[0,"act-11"],"type":"acted","seat":0,"action":{"type":"resign"}}');
INSERT INTO "events" VALUES(1887436800000421653,0,'{"at":1800000000000,"act":null,"type":"opened","format":1,"game":"daily","options":{"day":"2027-01-14"},"hot_seat":false,"guided":false,"booking":null,"deal":{"secret":[2,5,6,7],"solution":[0,3,8,9]}}');
INSERT INTO "events" VALUES(1887436800000421653,1,'{"at":1800000000000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436800000421653,2,'{"at":1800000000000,"act":null,"type":"started","deal":{"secret":[2,5,6,7],"solution":[0,3,8,9]}}');
INSERT INTO "events" VALUES(1887436800000421653,3,'{"at":1800000000000,"act":[0,"act-12"],"type":"acted","seat":0,"action":{"type":"ask","mine":"A","theirs":"A"}}');
INSERT INTO "events" VALUES(1887436800000421653,4,'{"at":1800000000000,"act":[0,"act-13"],"type":"acted","seat":0,"action":{"type":"guess","digits":[0,3,8,9]}}');
INSERT INTO "events" VALUES(1887436800000421654,0,'{"at":1800000000000,"act":null,"type":"opened","format":1,"game":"daily","options":{"day":"2027-01-15"},"hot_seat":false,"guided":false,"booking":null,"deal":{"secret":[8,6,4,2],"solution":[7,1,9,3]}}');
INSERT INTO "events" VALUES(1887436800000421654,1,'{"at":1800000000000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436800000421654,2,'{"at":1800000000000,"act":null,"type":"started","deal":{"secret":[8,6,4,2],"solution":[7,1,9,3]}}');
INSERT INTO "events" VALUES(1887436800000421654,3,'{"at":1800000000000,"act":[0,"act-14"],"type":"acted","seat":0,"action":{"type":"ask","mine":"BC","theirs":"AD"}}');
INSERT INTO "events" VALUES(1887436800000421654,4,'{"at":1800000000000,"act":[0,"act-15"],"type":"acted","seat":0,"action":{"type":"guess","digits":[9,8,3,0]}}');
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
INSERT INTO "games" VALUES(1887436800000421651,1,1800000000000,1,1,'resign',NULL);
INSERT INTO "games" VALUES(1887436800000421652,1,1800000000000,0,2,'resign','easy');
INSERT INTO "games" VALUES(1887436800000421653,1,1800000000000,2,1,'guess',NULL);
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
	results_version INTEGER NOT NULL, trusting BOOLEAN DEFAULT 0 NOT NULL, cut INTEGER DEFAULT '0' NOT NULL, best_of INTEGER DEFAULT '1' NOT NULL, final_best_of INTEGER DEFAULT '0' NOT NULL, third_place BOOLEAN DEFAULT 0 NOT NULL, fide_tie_breaks BOOLEAN DEFAULT 0 NOT NULL, featured_board INTEGER, 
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
CREATE TABLE organiser_keys (
	key_hash TEXT NOT NULL, kind TEXT DEFAULT 'link' NOT NULL, name TEXT, at BIGINT, 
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
	updated_at BIGINT NOT NULL, game TEXT, deal_key TEXT, awaited INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (code)
);
INSERT INTO "rooms" VALUES(1887436800000421651,'A8C93C','playing',NULL,1800000000000,'duel',NULL,2);
INSERT INTO "rooms" VALUES(1887436800000421652,'KTRXPW','over',NULL,1800000000000,'duel',NULL,0);
INSERT INTO "rooms" VALUES(1887436800000421653,'FVRKFF','over',NULL,1800000000000,'daily','2027-01-14',0);
INSERT INTO "rooms" VALUES(1887436800000421654,'J6MJYF','playing',NULL,1800000000000,'daily','2027-01-15',1);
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
	link_expires_at BIGINT, 
	PRIMARY KEY (room_id, seat), 
	FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "seats" VALUES(1887436800000421651,0,'Ana','44a454290bd16417d401ec6c544352669478b89e58d16338cec5e9b66f8516e2',NULL,NULL);
INSERT INTO "seats" VALUES(1887436800000421651,1,'Sam','7c205b771095dd48275fdc4e93982aaca5ab322f0bfea15fe38c0db4ada16184',NULL,NULL);
INSERT INTO "seats" VALUES(1887436800000421652,0,'Ana','44a454290bd16417d401ec6c544352669478b89e58d16338cec5e9b66f8516e2',NULL,NULL);
INSERT INTO "seats" VALUES(1887436800000421652,1,'Easy bot',NULL,NULL,NULL);
INSERT INTO "seats" VALUES(1887436800000421653,0,'Ana','44a454290bd16417d401ec6c544352669478b89e58d16338cec5e9b66f8516e2',NULL,NULL);
INSERT INTO "seats" VALUES(1887436800000421654,0,'Ana','44a454290bd16417d401ec6c544352669478b89e58d16338cec5e9b66f8516e2',NULL,NULL);
CREATE INDEX ix_rooms_status ON rooms (status);
CREATE INDEX ix_seats_token_hash ON seats (token_hash);
CREATE INDEX ix_entries_member_id ON entries (member_id);
CREATE INDEX ix_boards_second_id ON boards (second_id);
CREATE INDEX ix_boards_first_id ON boards (first_id);
CREATE INDEX ix_boards_room_code ON boards (room_code);
CREATE INDEX ix_ratings_night_id ON ratings (night_id);
COMMIT;
