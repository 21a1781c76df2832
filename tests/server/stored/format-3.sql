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
INSERT INTO "events" VALUES(1887436800000196495,0,'{"at":1800000000000,"act":null,"type":"opened","format":1,"game":"coop","options":{"players":3,"turn_seconds":null,"helper":true},"hot_seat":false,"guided":false,"booking":null}');
INSERT INTO "events" VALUES(1887436800000196495,1,'{"at":1800000000000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436800000196495,2,'{"at":1800000000000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436800000196495,3,'{"at":1800000000000,"act":null,"type":"joined","seat":2,"bot":"medium"}');
INSERT INTO "events" VALUES(1887436800000196495,4,'{"at":1800000000000,"act":[0,"act-0"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436800000196495,5,'{"at":1800000000000,"act":[1,"act-1"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436800000196495,6,'{"at":1800000000000,"act":null,"type":"started","deal":{"shuffle":[1,4,6,7,7,9,1,4,1,7,8,5,4,2,8,2,7,5,1,6,2,6,1,8,3,4,3,9,9,7,8,5,2,7,9,9,9,9,5,5,4,7,2,7,8,8,5,6,1,3,1,2,8,4,2,6,3,3,8,4,1,3,6,4,2,8,5,3,8,5,4,3,1,7,2,6,5,6,3,9,2,6,5,9,6,7,3,4,9,1],"first":1}}');
INSERT INTO "events" VALUES(1887436800000196495,7,'{"at":1800000000000,"act":[1,"act-2"],"type":"acted","seat":1,"action":{"type":"match","plays":[{"card":1,"pile":0},{"card":1,"pile":0}]}}');
INSERT INTO "events" VALUES(1887436800000196495,8,'{"at":1800000005000,"act":null,"type":"acted","seat":2,"action":{"type":"sum","pile":2,"under":5,"top":8}}');
INSERT INTO "events" VALUES(1887436800000196495,9,'{"at":1800000005000,"act":[0,"act-3"],"type":"acted","seat":0,"action":{"type":"match","plays":[{"card":1,"pile":0},{"card":4,"pile":3}]}}');
INSERT INTO "events" VALUES(1887436800000196495,10,'{"at":1800000005000,"act":[1,"act-4"],"type":"acted","seat":1,"action":{"type":"match","plays":[{"card":2,"pile":1},{"card":4,"pile":3}]}}');
INSERT INTO "events" VALUES(1887436800000196495,11,'{"at":1800000010000,"act":null,"type":"acted","seat":2,"action":{"type":"match","plays":[{"card":2,"pile":1},{"card":5,"pile":4}]}}');
INSERT INTO "events" VALUES(1887436800000196495,12,'{"at":1800000010000,"act":[0,"act-5"],"type":"acted","seat":0,"action":{"type":"match","plays":[{"card":2,"pile":1},{"card":6,"pile":5}]}}');
INSERT INTO "events" VALUES(1887436800000196495,13,'{"at":1800000010000,"act":[1,"act-6"],"type":"acted","seat":1,"action":{"type":"match","plays":[{"card":1,"pile":0},{"card":6,"pile":5}]}}');
INSERT INTO "events" VALUES(1887436800000196495,14,'{"at":1800000015000,"act":null,"type":"acted","seat":2,"action":{"type":"sum","pile":0,"under":3,"top":8}}');
INSERT INTO "events" VALUES(1887436815728701515,0,'{"at":1800000015000,"act":null,"type":"opened","format":1,"game":"coop","options":{"players":2,"turn_seconds":null,"helper":true},"hot_seat":false,"guided":false,"booking":null}');
INSERT INTO "events" VALUES(1887436815728701515,1,'{"at":1800000015000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436815728701515,2,'{"at":1800000015000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436815728701515,3,'{"at":1800000015000,"act":[0,"act-7"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436815728701515,4,'{"at":1800000015000,"act":[1,"act-8"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436815728701515,5,'{"at":1800000015000,"act":null,"type":"started","deal":{"shuffle":[3,2,3,6,2,9,4,4,1,7,5,7,8,2,6,8,4,4,2,9,1,2,3,8,1,7,1,5,5,9,9,6,7,4,9,5,5,4,9,4,9,7,4,1,7,1,5,2,5,8,9,9,9,1,8,3,1,3,7,8,3,2,6,5,3,6,6,6,7,1,2,5,7,4,2,3,7,2,3,8,8,6,4,1,8,6,8,5,3,6],"first":0}}');
INSERT INTO "events" VALUES(1887436815728701515,6,'{"at":1800000015000,"act":[1,"act-9"],"type":"stood_in","seat":1,"bot":"hard"}');
INSERT INTO "events" VALUES(1887436815728701515,7,'{"at":1800000015000,"act":[0,"act-10"],"type":"acted","seat":0,"action":{"type":"discard","cards":[3,6]}}');
INSERT INTO "events" VALUES(1887436815728701515,8,'{"at":1800000020000,"act":null,"type":"acted","seat":1,"action":{"type":"sum","pile":5,"under":7,"top":9}}');
INSERT INTO "events" VALUES(1887436820972400743,0,'{"at":1800000020000,"act":null,"type":"opened","format":1,"game":"coop","options":{"players":2,"turn_seconds":null,"helper":true},"hot_seat":false,"guided":false,"booking":null}');
INSERT INTO "events" VALUES(1887436820972400743,1,'{"at":1800000020000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436820972400743,2,'{"at":1800000020000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436820972400743,3,'{"at":1800000020000,"act":[0,"act-11"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436820972400743,4,'{"at":1800000020000,"act":[1,"act-12"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436820972400743,5,'{"at":1800000020000,"act":null,"type":"started","deal":{"shuffle":[3,4,5,4,4,4,8,3,3,1,7,9,3,9,4,5,1,2,3,9,4,6,9,7,6,5,7,2,5,9,4,8,7,1,2,9,5,4,8,7,3,1,5,9,3,2,9,8,8,5,6,1,2,8,7,9,4,5,2,5,6,6,8,2,2,7,3,8,4,8,1,9,1,6,5,1,7,7,2,6,1,8,1,3,6,3,6,6,7,2],"first":0}}');
INSERT INTO "events" VALUES(1887436820972400743,6,'{"at":1800000020000,"act":[0,"act-13"],"type":"acted","seat":0,"action":{"type":"discard","cards":[4,5]}}');
INSERT INTO "events" VALUES(1887436820972400743,7,'{"at":1800000020000,"act":[1,"act-14"],"type":"acted","seat":1,"action":{"type":"discard","cards":[4,8]}}');
INSERT INTO "events" VALUES(1887436820972400743,8,'{"at":1800000020000,"act":[0,"act-15"],"type":"acted","seat":0,"action":{"type":"discard","cards":[4,9]}}');
INSERT INTO "events" VALUES(1887436820972400743,9,'{"at":1800000020000,"act":[1,"act-16"],"type":"acted","seat":1,"action":{"type":"discard","cards":[3,3]}}');
INSERT INTO "events" VALUES(1887436820972400743,10,'{"at":1800000020000,"act":[0,"act-17"],"type":"acted","seat":0,"action":{"type":"discard","cards":[5,8]}}');
INSERT INTO "events" VALUES(1887436820972400743,11,'{"at":1800000020000,"act":[0,"act-18"],"type":"acted","seat":0,"action":{"type":"concede"}}');
INSERT INTO "events" VALUES(1887436820971867694,0,'{"at":1800000020000,"act":null,"type":"opened","format":1,"game":"coop","options":{"players":2,"turn_seconds":null,"helper":true},"hot_seat":false,"guided":false,"booking":null}');
INSERT INTO "events" VALUES(1887436820971867694,1,'{"at":1800000020000,"act":null,"type":"joined","seat":0,"bot":null}');
INSERT INTO "events" VALUES(1887436820971867694,2,'{"at":1800000020000,"act":null,"type":"joined","seat":1,"bot":null}');
INSERT INTO "events" VALUES(1887436820971867694,3,'{"at":1800000020000,"act":[0,"act-19"],"type":"readied","seat":0}');
INSERT INTO "events" VALUES(1887436820971867694,4,'{"at":1800000020000,"act":[1,"act-20"],"type":"readied","seat":1}');
INSERT INTO "events" VALUES(1887436820971867694,5,'{"at":1800000020000,"act":null,"type":"started","deal":{"shuffle":[6,5,1,2,3,7,5,1,2,3,8,5,9,5,1,5,2,5,3,5,3,2,5,3,9,8,8,6,4,7,2,1,5,1,8,9,4,6,7,7,1,7,4,9,3,6,8,3,8,9,6,6,9,8,8,8,6,7,7,4,9,7,2,2,8,4,4,9,2,7,6,9,1,1,6,5,4,3,3,9,7,2,3,1,4,1,4,2,4,6],"first":0}}');
INSERT INTO "events" VALUES(1887436820971867694,6,'{"at":1800000020000,"act":[0,"act-21"],"type":"acted","seat":0,"action":{"type":"sum","pile":0,"under":6,"top":5}}');
INSERT INTO "events" VALUES(1887436820971867694,7,'{"at":1800000020000,"act":[1,"act-22"],"type":"acted","seat":1,"action":{"type":"sum","pile":1,"under":7,"top":5}}');
INSERT INTO "events" VALUES(1887436820971867694,8,'{"at":1800000020000,"act":[0,"act-23"],"type":"acted","seat":0,"action":{"type":"sum","pile":2,"under":8,"top":5}}');
INSERT INTO "events" VALUES(1887436820971867694,9,'{"at":1800000020000,"act":[1,"act-24"],"type":"acted","seat":1,"action":{"type":"sum","pile":3,"under":9,"top":5}}');
INSERT INTO "events" VALUES(1887436820971867694,10,'{"at":1800000020000,"act":[0,"act-25"],"type":"acted","seat":0,"action":{"type":"sum","pile":5,"under":1,"top":5}}');
INSERT INTO "events" VALUES(1887436820971867694,11,'{"at":1800000020000,"act":[1,"act-26"],"type":"acted","seat":1,"action":{"type":"sum","pile":6,"under":2,"top":5}}');
INSERT INTO "events" VALUES(1887436820971867694,12,'{"at":1800000020000,"act":[0,"act-27"],"type":"acted","seat":0,"action":{"type":"sum","pile":7,"under":3,"top":5}}');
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
INSERT INTO "rooms" VALUES(1887436800000196495,'TWFTK8','playing',NULL,1800000015000);
INSERT INTO "rooms" VALUES(1887436815728701515,'E7N52K','playing',NULL,1800000020000);
INSERT INTO "rooms" VALUES(1887436820971867694,'YAM62K','over',NULL,1800000020000);
INSERT INTO "rooms" VALUES(1887436820972400743,'945FED','over',NULL,1800000020000);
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
INSERT INTO "seats" VALUES(1887436800000196495,0,'Ana','662e5907c7684569313993d5d9423968f8f2c0df1f58a2f858283bc0bdddd707',NULL,NULL);
INSERT INTO "seats" VALUES(1887436800000196495,1,'Sam','a5aa002ae4cd39d76bec104ac26e76fab373977d46c9d8c5280bf26e38249f0e',NULL,NULL);
INSERT INTO "seats" VALUES(1887436800000196495,2,'Bot',NULL,NULL,NULL);
INSERT INTO "seats" VALUES(1887436815728701515,0,'Ana','29193fafa1fb79fdf677bafb30bd3be5a12d5f997575da651420f66dee7478b7',NULL,NULL);
INSERT INTO "seats" VALUES(1887436815728701515,1,'Sam','57a05b7aac63d468824afd5a6ef96c5fbc355b8149d8cc5a81efb57fe81aa81b',NULL,NULL);
INSERT INTO "seats" VALUES(1887436820971867694,0,'Ana','ee654457941751133f3fb58f2d113ff502f05694850b1da553983a21a7274c15',NULL,NULL);
INSERT INTO "seats" VALUES(1887436820971867694,1,'Sam','e9a3de7631d9037f50f171172f473ab166d8d576bee79e008137b9f08dd0e278',NULL,NULL);
INSERT INTO "seats" VALUES(1887436820972400743,0,'Ana','e45a9330b37c601ef6849c9ce630c2ad30fbb93e08f84256e5634464e99809cf',NULL,NULL);
INSERT INTO "seats" VALUES(1887436820972400743,1,'Sam','670ae49ad9f04d8a10468ab74a4c23717eec542e54f8418dab8a5e3425b7db7c',NULL,NULL);
CREATE INDEX ix_rooms_status ON rooms (status);
CREATE INDEX ix_seats_token_hash ON seats (token_hash);
CREATE INDEX ix_entries_member_id ON entries (member_id);
CREATE INDEX ix_boards_room_code ON boards (room_code);
CREATE INDEX ix_boards_second_id ON boards (second_id);
CREATE INDEX ix_boards_first_id ON boards (first_id);
CREATE INDEX ix_ratings_night_id ON ratings (night_id);
COMMIT;
