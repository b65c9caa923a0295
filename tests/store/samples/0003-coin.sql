BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
CREATE TABLE events (
	session_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	time DOUBLE NOT NULL, 
	kind TEXT NOT NULL, 
	seat INTEGER, 
	request_id TEXT, 
	data TEXT NOT NULL, 
	CONSTRAINT pk_events PRIMARY KEY (session_id, number), 
	CONSTRAINT fk_events_session_id FOREIGN KEY(session_id) REFERENCES sessions (id), 
	CONSTRAINT uq_events_session_id_request_id UNIQUE (session_id, request_id)
);
INSERT INTO "events" VALUES('56c304788d67',1,1.7988935762288377285e+09,'opened',NULL,NULL,'{"kind":"opened","turns":{"count":3,"discount":0.9,"stop_probability":0.2062994740159002}}');
INSERT INTO "events" VALUES('56c304788d67',2,1.7988935762288377285e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":1,"turn":1,"starts":[0]}');
INSERT INTO "events" VALUES('56c304788d67',3,1.79889357624272966384e+09,'demonstrated',0,'0:806fa56d3366beb4202be61f8f8e429a','{"kind":"demonstrated","seat":0,"trajectory":{"states":[0],"actions":[0]},"by":"human"}');
INSERT INTO "events" VALUES('56c304788d67',4,1.79889357624805331227e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":1,"turn":1,"stopped":false}');
INSERT INTO "events" VALUES('56c304788d67',5,1.79889357624805331227e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":1,"turn":2,"starts":[0]}');
INSERT INTO "events" VALUES('56c304788d67',6,1.79889357625096201896e+09,'demonstrated',0,'0:e766bc7fcbcf58a2d7f75f63e17687e7','{"kind":"demonstrated","seat":0,"trajectory":{"states":[0],"actions":[1]},"by":"human"}');
INSERT INTO "events" VALUES('56c304788d67',7,1.79889357625318408017e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":1,"turn":2,"stopped":false}');
INSERT INTO "events" VALUES('56c304788d67',8,1.79889357625318408017e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":1,"turn":3,"starts":[0]}');
INSERT INTO "events" VALUES('56c304788d67',9,1.79889357625595879552e+09,'demonstrated',0,'0:e84b2f69fbf1811571133c67e5fcfdfe','{"kind":"demonstrated","seat":0,"trajectory":{"states":[0],"actions":[2]},"by":"human"}');
INSERT INTO "events" VALUES('56c304788d67',10,1.79889357626154756551e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":1,"turn":3,"stopped":false}');
INSERT INTO "events" VALUES('56c304788d67',11,1.79889357626154756551e+09,'round_decided',NULL,NULL,'{"kind":"round_decided","round":1,"outcome":{"recovered_weights":[],"recovered_reward":[],"expected_features":[0.43939393939393945,0.30303030303030304,0.25757575757575757],"robot_trajectory":{"states":[0],"actions":[0]},"returns":[{"demonstration_return":4.938928971978803,"robot_return":2.1818181818181817,"normalised_return":0.5909090909090908,"payoff":7.120747153796985,"recovered_weights":[]}],"welfare":{"utilitarian":2.1818181818181817,"egalitarian":2.1818181818181817,"best_utilitarian":3.0},"regret":0.40909090909090917,"stopped_after_turn":null,"given_the_stop":false}}');
INSERT INTO "events" VALUES('56c304788d67',12,1.79889357626154756551e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":2,"turn":1,"starts":[0]}');
INSERT INTO "events" VALUES('56c304788d67',13,1.79889357626717782023e+09,'demonstrated',0,'0:e750374637a3b764473124884fe30ca8','{"kind":"demonstrated","seat":0,"trajectory":{"states":[0],"actions":[0]},"by":"human"}');
INSERT INTO "events" VALUES('56c304788d67',14,1.79889357627025079722e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":2,"turn":1,"stopped":true}');
INSERT INTO "events" VALUES('56c304788d67',15,1.79889357627025079722e+09,'round_decided',NULL,NULL,'{"kind":"round_decided","round":2,"outcome":{"recovered_weights":[],"recovered_reward":[],"expected_features":[0.3333333333333333,0.3333333333333333,0.3333333333333333],"robot_trajectory":{"states":[0],"actions":[1]},"returns":[{"demonstration_return":3.0,"robot_return":1.9999999999999998,"normalised_return":0.4999999999999999,"payoff":5.0,"recovered_weights":[]}],"welfare":{"utilitarian":1.9999999999999998,"egalitarian":1.9999999999999998,"best_utilitarian":3.0},"regret":0.5000000000000001,"stopped_after_turn":1,"given_the_stop":true}}');
INSERT INTO "events" VALUES('56c304788d67',16,1.79889357627025079722e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":3,"turn":1,"starts":[0]}');
INSERT INTO "events" VALUES('56c304788d67',17,1.7988935762723612785e+09,'demonstrated',0,'0:fda72286e0adff014b6b781621d74938','{"kind":"demonstrated","seat":0,"trajectory":{"states":[0],"actions":[0]},"by":"human"}');
INSERT INTO "events" VALUES('56c304788d67',18,1.79889357627424955362e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":3,"turn":1,"stopped":false}');
INSERT INTO "events" VALUES('56c304788d67',19,1.79889357627424955362e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":3,"turn":2,"starts":[0]}');
INSERT INTO "events" VALUES('56c304788d67',20,1.79889357627736115458e+09,'demonstrated',0,'0:60477d4df406cce4117eede1629d5e73','{"kind":"demonstrated","seat":0,"trajectory":{"states":[0],"actions":[1]},"by":"human"}');
INSERT INTO "events" VALUES('56c304788d67',21,1.79889357628004527096e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":3,"turn":2,"stopped":false}');
INSERT INTO "events" VALUES('56c304788d67',22,1.79889357628004527096e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":3,"turn":3,"starts":[0]}');
INSERT INTO "events" VALUES('56c304788d67',23,1.79889357628196215632e+09,'demonstrated',0,'0:2216586962c83087b503520e17a42fd1','{"kind":"demonstrated","seat":0,"trajectory":{"states":[0],"actions":[2]},"by":"human"}');
INSERT INTO "events" VALUES('56c304788d67',24,1.79889357628488612177e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":3,"turn":3,"stopped":true}');
INSERT INTO "events" VALUES('56c304788d67',25,1.79889357628488612177e+09,'round_decided',NULL,NULL,'{"kind":"round_decided","round":3,"outcome":{"recovered_weights":[],"recovered_reward":[],"expected_features":[0.43939393939393945,0.30303030303030304,0.25757575757575757],"robot_trajectory":{"states":[0],"actions":[1]},"returns":[{"demonstration_return":4.938928971978803,"robot_return":2.1818181818181817,"normalised_return":0.5909090909090908,"payoff":7.120747153796985,"recovered_weights":[]}],"welfare":{"utilitarian":2.1818181818181817,"egalitarian":2.1818181818181817,"best_utilitarian":3.0},"regret":0.40909090909090917,"stopped_after_turn":3,"given_the_stop":false}}');
INSERT INTO "events" VALUES('56c304788d67',26,1.79889357628488612177e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":4,"turn":1,"starts":[0]}');
INSERT INTO "events" VALUES('56c304788d67',27,1.79889357628713154792e+09,'taken_over',0,NULL,'{"kind":"taken_over","seat":0,"reason":"the host chose so"}');
INSERT INTO "events" VALUES('56c304788d67',28,1.79889357629217219356e+09,'demonstrated',0,NULL,'{"kind":"demonstrated","seat":0,"trajectory":{"states":[0],"actions":[0]},"by":"honest"}');
INSERT INTO "events" VALUES('56c304788d67',29,1.79889357629217219356e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":4,"turn":1,"stopped":false}');
INSERT INTO "events" VALUES('56c304788d67',30,1.79889357629217219356e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":4,"turn":2,"starts":[0]}');
INSERT INTO "events" VALUES('56c304788d67',31,1.79889357629217219356e+09,'demonstrated',0,NULL,'{"kind":"demonstrated","seat":0,"trajectory":{"states":[0],"actions":[1]},"by":"honest"}');
INSERT INTO "events" VALUES('56c304788d67',32,1.79889357629217219356e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":4,"turn":2,"stopped":true}');
INSERT INTO "events" VALUES('56c304788d67',33,1.79889357629217219356e+09,'round_decided',NULL,NULL,'{"kind":"round_decided","round":4,"outcome":{"recovered_weights":[],"recovered_reward":[],"expected_features":[0.43939393939393945,0.30303030303030304,0.25757575757575757],"robot_trajectory":{"states":[0],"actions":[2]},"returns":[{"demonstration_return":4.938928971978803,"robot_return":2.1818181818181817,"normalised_return":0.5909090909090908,"payoff":7.120747153796985,"recovered_weights":[]}],"welfare":{"utilitarian":2.1818181818181817,"egalitarian":2.1818181818181817,"best_utilitarian":3.0},"regret":0.40909090909090917,"stopped_after_turn":2,"given_the_stop":false}}');
INSERT INTO "events" VALUES('56c304788d67',34,1.79889357629217219356e+09,'ended',NULL,NULL,'{"kind":"ended","status":"finished","reason":""}');
CREATE TABLE sessions (
	number INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	request_id TEXT NOT NULL, 
	created DOUBLE NOT NULL, 
	version TEXT NOT NULL, 
	origin TEXT NOT NULL, 
	owner BIGINT, 
	seed BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	mechanism TEXT NOT NULL, 
	principals INTEGER NOT NULL, 
	rounds INTEGER NOT NULL, 
	rounds_played INTEGER NOT NULL, 
	status TEXT NOT NULL, 
	mechanism_summary TEXT NOT NULL, 
	scenario TEXT NOT NULL, 
	CONSTRAINT pk_sessions PRIMARY KEY (number), 
	CONSTRAINT uq_sessions_id UNIQUE (id), 
	CONSTRAINT uq_sessions_request_id UNIQUE (request_id)
);
INSERT INTO "sessions" VALUES(1,'56c304788d67','api:31409365a3d9d4e9dd33695a424e3ee1',1.7988935762288377285e+09,'0.1.0','',NULL,93,'scenario','harmonic',1,4,4,'finished','It holds a lottery. Picking an option for the first time buys it a whole ticket in turn 1, half of one in turn 2, a third in turn 3, and so on.','{"name":"scenario","beta":1.0,"order":"simultaneous","rounds":4,"until_settled":false,"time_limit":null,"arrival_limit":600.0,"on_timeout":"bot","preview":false,"world":{"kind":"choice","options":["a","b","c"]},"mechanism":{"name":"harmonic","parameters":{}},"principals":[{"name":"p1","player":{"name":"human","parameters":{}},"weights":[3.0,2.0,1.0],"actions":[],"states":[]}]}');
CREATE TABLE studies (
	id TEXT NOT NULL, 
	request_id TEXT NOT NULL, 
	created DOUBLE NOT NULL, 
	version TEXT NOT NULL, 
	owner BIGINT, 
	name TEXT NOT NULL, 
	rehearsal BOOLEAN NOT NULL, 
	intake TEXT NOT NULL, 
	design TEXT NOT NULL, 
	CONSTRAINT pk_studies PRIMARY KEY (id), 
	CONSTRAINT uq_studies_request_id UNIQUE (request_id)
);
CREATE TABLE study_batches (
	study_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	drawn_up DOUBLE NOT NULL, 
	paid DOUBLE, 
	CONSTRAINT pk_study_batches PRIMARY KEY (study_id, number), 
	CONSTRAINT fk_study_batches_study_id FOREIGN KEY(study_id) REFERENCES studies (id)
);
CREATE TABLE study_figures (
	study_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	figures TEXT NOT NULL, 
	CONSTRAINT pk_study_figures PRIMARY KEY (study_id, number), 
	CONSTRAINT fk_study_figures_study_id FOREIGN KEY(study_id) REFERENCES studies (id)
);
CREATE TABLE study_groups (
	study_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	treatment INTEGER NOT NULL, 
	formed DOUBLE NOT NULL, 
	session_id TEXT, 
	status TEXT NOT NULL, 
	composition TEXT NOT NULL, 
	CONSTRAINT pk_study_groups PRIMARY KEY (study_id, number), 
	CONSTRAINT fk_study_groups_study_id FOREIGN KEY(study_id) REFERENCES studies (id)
);
CREATE TABLE study_outside_ids (
	study_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	outside_id TEXT NOT NULL, 
	CONSTRAINT pk_study_outside_ids PRIMARY KEY (study_id, number), 
	CONSTRAINT uq_study_outside_ids_study_id_outside_id UNIQUE (study_id, outside_id), 
	CONSTRAINT fk_study_outside_ids_study_id FOREIGN KEY(study_id) REFERENCES studies (id)
);
CREATE TABLE study_participants (
	study_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	secret_digest TEXT, 
	issue INTEGER NOT NULL, 
	stage TEXT NOT NULL, 
	arrived DOUBLE NOT NULL, 
	consented DOUBLE, 
	practice_session TEXT, 
	answers JSON NOT NULL, 
	waiting_since DOUBLE, 
	group_number INTEGER, 
	seat INTEGER, 
	outcome TEXT, 
	ended DOUBLE, 
	ended_in TEXT, 
	rounds_paid INTEGER NOT NULL, 
	payoff DOUBLE, 
	bonus_cents BIGINT NOT NULL, 
	batch INTEGER, 
	erased BOOLEAN NOT NULL, 
	CONSTRAINT pk_study_participants PRIMARY KEY (study_id, number), 
	CONSTRAINT uq_study_participants_study_id_id UNIQUE (study_id, id), 
	CONSTRAINT uq_study_participants_study_id_group_number_seat UNIQUE (study_id, group_number, seat), 
	CONSTRAINT fk_study_participants_study_id FOREIGN KEY(study_id) REFERENCES studies (id)
);
CREATE TABLE tournament_games (
	tournament_id TEXT NOT NULL, 
	cell INTEGER NOT NULL, 
	game INTEGER NOT NULL, 
	regret DOUBLE, 
	welfare DOUBLE, 
	egalitarian DOUBLE, 
	manipulable BOOLEAN, 
	gain DOUBLE, 
	critical_beta DOUBLE, 
	undeterred BOOLEAN, 
	exact_audit BOOLEAN, 
	reward_error DOUBLE, 
	responses INTEGER, 
	exact_responses INTEGER, 
	settled BOOLEAN, 
	seconds DOUBLE, 
	fault TEXT, 
	failure TEXT, 
	CONSTRAINT pk_tournament_games PRIMARY KEY (tournament_id, cell, game), 
	CONSTRAINT fk_tournament_games_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id)
);
CREATE TABLE tournament_specs (
	tournament_id TEXT NOT NULL, 
	spec TEXT NOT NULL, 
	CONSTRAINT pk_tournament_specs PRIMARY KEY (tournament_id), 
	CONSTRAINT fk_tournament_specs_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id)
);
CREATE TABLE tournaments (
	number INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	request_id TEXT NOT NULL, 
	created DOUBLE NOT NULL, 
	version TEXT NOT NULL, 
	plugins TEXT NOT NULL, 
	name TEXT NOT NULL, 
	games INTEGER NOT NULL, 
	cells INTEGER NOT NULL, 
	owner BIGINT, 
	workers INTEGER NOT NULL, 
	status TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	games_done INTEGER NOT NULL, 
	failed INTEGER NOT NULL, 
	seconds DOUBLE NOT NULL, 
	seconds_left DOUBLE, 
	CONSTRAINT pk_tournaments PRIMARY KEY (number), 
	CONSTRAINT uq_tournaments_id UNIQUE (id), 
	CONSTRAINT uq_tournaments_request_id UNIQUE (request_id)
);
CREATE INDEX ix_sessions_status_number ON sessions (status, number);
COMMIT;
