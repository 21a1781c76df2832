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
INSERT INTO "boards" VALUES(1,1,1,2,1,0,'EVWTKN',NULL,0,0,0);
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
	seats_version BIGINT NOT NULL, local_address TEXT, chosen_address TEXT, time_zone TEXT, members_only BOOLEAN DEFAULT 0 NOT NULL, language TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "club" VALUES(1,'Die Waage',NULL,9,0,NULL,NULL,'Europe/Berlin',0,'de');
CREATE TABLE deals (
	game TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	deal TEXT NOT NULL, 
	PRIMARY KEY (game, "key")
);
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
INSERT INTO "entries" VALUES(1,1,1,'in',0,NULL,NULL);
INSERT INTO "entries" VALUES(1,2,2,'in',0,NULL,NULL);
CREATE TABLE events (
	room_id BIGINT NOT NULL, 
	seq INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (room_id, seq), 
	FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE
);
INSERT INTO "events" VALUES(1887436800000410809,0,'{"at":1800000000000,"act":null,"type":"opened","format":1,"game":"duel","options":{"setup_seconds":60,"turn_seconds":120,"helper":true},"hot_seat":false,"guided":false,"booking":{"title":"Round 1, board 1","wait_seconds":180,"first":0},"deal":null}');
INSERT INTO "events" VALUES(1887436800000410809,1,'{"at":1800000000000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436800000410809,2,'{"at":1800000000000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436800000410809,3,'{"at":1800000000000,"act":[0,"act-0"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436800000410809,4,'{"at":1800000000000,"act":[1,"act-1"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436800000410809,5,'{"at":1800000000000,"act":null,"type":"started","deal":{"secrets":[[6,9,2,3],[8,1,2,9]],"first":0}}');
INSERT INTO "events" VALUES(1887436800000410809,6,'{"at":1800000000000,"act":[0,"act-2"],"type":"acted","seat":0,"action":{"type":"lock","digits":[9,1,4,6]}}');
INSERT INTO "events" VALUES(1887436800000410809,7,'{"at":1800000000000,"act":[1,"act-3"],"type":"acted","seat":1,"action":{"type":"lock","digits":[2,5,6,7]}}');
INSERT INTO "events" VALUES(1887436800000410809,8,'{"at":1800000000000,"act":[0,"act-4"],"type":"acted","seat":0,"action":{"type":"ask","mine":"A","theirs":"B"}}');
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
INSERT INTO "members" VALUES(1,'Ana',0,'b492df4e03b5579bad210f1810f61cddf4297f4efae305d49bbe29742ff32a8a',NULL);
INSERT INTO "members" VALUES(2,'Sam',0,'71868d892d375708ba664ed2e2b4cd9f68eaa853f1398459cbf56cbe8bd32c16',NULL);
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
INSERT INTO "nights" VALUES(1,'WCYF2Y',1800000000000,'swiss',1,'{"setup_seconds":60,"turn_seconds":120,"helper":true}',180,'running',1,0,NULL,0,0,0,1,0,0,1,NULL);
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
INSERT INTO "organiser_keys" VALUES('3fb742b68b371a5d0452c9f49f11ba86f55fdc4fd9d01ffa3891e12a06686dd9','link',NULL,NULL);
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
INSERT INTO "rooms" VALUES(1887436800000410809,'EVWTKN','playing',1800000120000,1800000000000,'duel',NULL,2);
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
INSERT INTO "seats" VALUES(1887436800000410809,0,'Sam','71868d892d375708ba664ed2e2b4cd9f68eaa853f1398459cbf56cbe8bd32c16',NULL,NULL);
INSERT INTO "seats" VALUES(1887436800000410809,1,'Ana','b492df4e03b5579bad210f1810f61cddf4297f4efae305d49bbe29742ff32a8a',NULL,NULL);
CREATE INDEX ix_rooms_status ON rooms (status);
CREATE INDEX ix_seats_token_hash ON seats (token_hash);
CREATE INDEX ix_entries_member_id ON entries (member_id);
CREATE INDEX ix_boards_second_id ON boards (second_id);
CREATE INDEX ix_boards_first_id ON boards (first_id);
CREATE INDEX ix_boards_room_code ON boards (room_code);
CREATE INDEX ix_ratings_night_id ON ratings (night_id);
COMMIT;
