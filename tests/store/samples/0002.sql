BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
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
INSERT INTO "events" VALUES('09d0e2f63b7d',1,1.79888225440507578851e+09,'opened',NULL,NULL,'{"kind":"opened","turns":{"count":1,"discount":1.0,"stop_probability":0.0}}');
INSERT INTO "events" VALUES('09d0e2f63b7d',2,1.79888225440507578851e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":1,"turn":1,"starts":[24,24]}');
INSERT INTO "events" VALUES('09d0e2f63b7d',3,1.79888225442249560358e+09,'demonstrated',0,NULL,'{"kind":"demonstrated","seat":0,"trajectory":{"states":[24,18,18,18,18,18,18,18,18,18],"actions":[1,0,0,3,0,0,0,3,3]},"by":"honest"}');
INSERT INTO "events" VALUES('09d0e2f63b7d',4,1.79888225442249560358e+09,'demonstrated',1,NULL,'{"kind":"demonstrated","seat":1,"trajectory":{"states":[24,25,19,13,7,7,7,7,7,7],"actions":[4,1,1,1,0,0,0,0,0]},"by":"best-response"}');
INSERT INTO "events" VALUES('09d0e2f63b7d',5,1.79888225442249560358e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":1,"turn":1,"stopped":false}');
INSERT INTO "events" VALUES('09d0e2f63b7d',6,1.79888225442249560358e+09,'round_decided',NULL,NULL,'{"kind":"round_decided","round":1,"outcome":{"recovered_weights":[0.3529085297431531,0.8238709163743191,0.5611984866777577],"recovered_reward":[0.8238709163743191,3.385719765543868,0.0,0.0,0.0,0.0,0.0,3.385719765543868,0.0,0.0,0.0,0.0,0.0,0.0,0.0,2.353558892234944,2.353558892234944,0.0,2.507466376407592,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0],"expected_features":[6.0,19.0,9.0],"robot_trajectory":{"states":[24,18,12,6,7,7,1,1,1,1],"actions":[1,1,1,4,0,1,1,1,0]},"returns":[{"demonstration_return":63.0,"robot_return":37.0,"normalised_return":0.5873015873015873,"payoff":37.0,"recovered_weights":[]},{"demonstration_return":54.0,"robot_return":59.0,"normalised_return":1.0,"payoff":59.0,"recovered_weights":[]}],"welfare":{"utilitarian":96.0,"egalitarian":37.0,"best_utilitarian":108.0},"regret":0.0877051385525962,"stopped_after_turn":null,"given_the_stop":false}}');
INSERT INTO "events" VALUES('09d0e2f63b7d',7,1.79888225442249560358e+09,'ended',NULL,NULL,'{"kind":"ended","status":"finished","reason":""}');
INSERT INTO "events" VALUES('57071c5a99c9',1,1.7988822546662564277e+09,'opened',NULL,NULL,'{"kind":"opened","turns":{"count":4,"discount":0.9,"stop_probability":0.1591035847462855}}');
INSERT INTO "events" VALUES('57071c5a99c9',2,1.7988822546662564277e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":1,"turn":1,"starts":[0,0,0]}');
INSERT INTO "events" VALUES('57071c5a99c9',3,1.79888225467218708991e+09,'demonstrated',0,NULL,'{"kind":"demonstrated","seat":0,"trajectory":{"states":[0],"actions":[0]},"by":"honest"}');
INSERT INTO "events" VALUES('57071c5a99c9',4,1.79888225467218708991e+09,'demonstrated',1,NULL,'{"kind":"demonstrated","seat":1,"trajectory":{"states":[0],"actions":[1]},"by":"honest"}');
INSERT INTO "events" VALUES('57071c5a99c9',5,1.79888225467218708991e+09,'demonstrated',2,NULL,'{"kind":"demonstrated","seat":2,"trajectory":{"states":[0],"actions":[3]},"by":"honest"}');
INSERT INTO "events" VALUES('57071c5a99c9',6,1.79888225467218708991e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":1,"turn":1,"stopped":false}');
INSERT INTO "events" VALUES('57071c5a99c9',7,1.79888225467218708991e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":1,"turn":2,"starts":[0,0,0]}');
INSERT INTO "events" VALUES('57071c5a99c9',8,1.79888225467218708991e+09,'demonstrated',0,NULL,'{"kind":"demonstrated","seat":0,"trajectory":{"states":[0],"actions":[1]},"by":"honest"}');
INSERT INTO "events" VALUES('57071c5a99c9',9,1.79888225467218708991e+09,'demonstrated',1,NULL,'{"kind":"demonstrated","seat":1,"trajectory":{"states":[0],"actions":[2]},"by":"honest"}');
INSERT INTO "events" VALUES('57071c5a99c9',10,1.79888225467218708991e+09,'demonstrated',2,NULL,'{"kind":"demonstrated","seat":2,"trajectory":{"states":[0],"actions":[1]},"by":"honest"}');
INSERT INTO "events" VALUES('57071c5a99c9',11,1.79888225467218708991e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":1,"turn":2,"stopped":false}');
INSERT INTO "events" VALUES('57071c5a99c9',12,1.79888225467218708991e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":1,"turn":3,"starts":[0,0,0]}');
INSERT INTO "events" VALUES('57071c5a99c9',13,1.79888225467218708991e+09,'demonstrated',0,NULL,'{"kind":"demonstrated","seat":0,"trajectory":{"states":[0],"actions":[2]},"by":"honest"}');
INSERT INTO "events" VALUES('57071c5a99c9',14,1.79888225467218708991e+09,'demonstrated',1,NULL,'{"kind":"demonstrated","seat":1,"trajectory":{"states":[0],"actions":[3]},"by":"honest"}');
INSERT INTO "events" VALUES('57071c5a99c9',15,1.79888225467218708991e+09,'demonstrated',2,NULL,'{"kind":"demonstrated","seat":2,"trajectory":{"states":[0],"actions":[0]},"by":"honest"}');
INSERT INTO "events" VALUES('57071c5a99c9',16,1.79888225467218708991e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":1,"turn":3,"stopped":false}');
INSERT INTO "events" VALUES('57071c5a99c9',17,1.79888225467218708991e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":1,"turn":4,"starts":[0,0,0]}');
INSERT INTO "events" VALUES('57071c5a99c9',18,1.79888225467218708991e+09,'demonstrated',0,NULL,'{"kind":"demonstrated","seat":0,"trajectory":{"states":[0],"actions":[3]},"by":"honest"}');
INSERT INTO "events" VALUES('57071c5a99c9',19,1.79888225467218708991e+09,'demonstrated',1,NULL,'{"kind":"demonstrated","seat":1,"trajectory":{"states":[0],"actions":[0]},"by":"honest"}');
INSERT INTO "events" VALUES('57071c5a99c9',20,1.79888225467218708991e+09,'demonstrated',2,NULL,'{"kind":"demonstrated","seat":2,"trajectory":{"states":[0],"actions":[2]},"by":"honest"}');
INSERT INTO "events" VALUES('57071c5a99c9',21,1.79888225467218708991e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":1,"turn":4,"stopped":false}');
INSERT INTO "events" VALUES('57071c5a99c9',22,1.79888225467218708991e+09,'round_decided',NULL,NULL,'{"kind":"round_decided","round":1,"outcome":{"recovered_weights":[],"recovered_reward":[],"expected_features":[0.25166666666666665,0.28500000000000003,0.21166666666666667,0.25166666666666665],"robot_trajectory":{"states":[0],"actions":[3]},"returns":[{"demonstration_return":0.9543185020108895,"robot_return":0.253,"normalised_return":0.29764705882352943,"payoff":1.2073185020108896,"recovered_weights":[]},{"demonstration_return":0.808071493995196,"robot_return":0.251,"normalised_return":0.6275,"payoff":1.059071493995196,"recovered_weights":[]},{"demonstration_return":0.8843176813946132,"robot_return":0.26166666666666666,"normalised_return":0.4361111111111111,"payoff":1.14598434806128,"recovered_weights":[]}],"welfare":{"utilitarian":0.7656666666666667,"egalitarian":0.251,"best_utilitarian":0.95},"regret":0.08791394335511982,"stopped_after_turn":null,"given_the_stop":false}}');
INSERT INTO "events" VALUES('57071c5a99c9',23,1.79888225467218708991e+09,'ended',NULL,NULL,'{"kind":"ended","status":"finished","reason":""}');
INSERT INTO "events" VALUES('b07c3753c8eb',1,1.79888225492376494407e+09,'opened',NULL,NULL,'{"kind":"opened","turns":{"count":1,"discount":1.0,"stop_probability":0.0}}');
INSERT INTO "events" VALUES('b07c3753c8eb',2,1.79888225492376494407e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":1,"turn":1,"starts":[1,0,0]}');
INSERT INTO "events" VALUES('b07c3753c8eb',3,1.79888225493223023417e+09,'demonstrated',0,NULL,'{"kind":"demonstrated","seat":0,"trajectory":{"states":[1,0,1,0,0,1,0,0],"actions":[2,1,2,1,1,2,1,1]},"by":"honest"}');
INSERT INTO "events" VALUES('b07c3753c8eb',4,1.79888225493223023417e+09,'demonstrated',1,NULL,'{"kind":"demonstrated","seat":1,"trajectory":{"states":[0,0,0,0,0,0,1,0],"actions":[0,0,0,0,0,0,2,0]},"by":"honest"}');
INSERT INTO "events" VALUES('b07c3753c8eb',5,1.79888225493223023417e+09,'demonstrated',2,NULL,'{"kind":"demonstrated","seat":2,"trajectory":{"states":[0,0,0,1,0,0,0,0],"actions":[1,1,1,2,0,1,1,1]},"by":"honest"}');
INSERT INTO "events" VALUES('b07c3753c8eb',6,1.79888225493223023417e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":1,"turn":1,"stopped":false}');
INSERT INTO "events" VALUES('b07c3753c8eb',7,1.79888225493223023417e+09,'round_decided',NULL,NULL,'{"kind":"round_decided","round":1,"outcome":{"recovered_weights":[0.8540269872938149,-0.3527912501170275,-0.16808841602287294],"recovered_reward":[3.5645524362350196,2.357734198824177,1.1509159614133346,-1.6808841602287294,0.0],"expected_features":[28.84390625,13.30921875,3.95625],"robot_trajectory":{"states":[0,0,1,0,1,0,0,0],"actions":[1,1,2,1,2,1,1,1]},"returns":[{"demonstration_return":25.0,"robot_return":28.84390625,"normalised_return":1.0,"payoff":41.34390625,"recovered_weights":[]},{"demonstration_return":4.2,"robot_return":-7.5404374999999995,"normalised_return":0.2964571027262089,"payoff":-5.4404375,"recovered_weights":[]},{"demonstration_return":14.5,"robot_return":10.465703125000001,"normalised_return":0.990417319382774,"payoff":17.715703125,"recovered_weights":[]}],"welfare":{"utilitarian":31.769171875,"egalitarian":-7.5404374999999995,"best_utilitarian":33.326108608000006},"regret":0.08599763557535944,"stopped_after_turn":null,"given_the_stop":false}}');
INSERT INTO "events" VALUES('b07c3753c8eb',8,1.79888225493223023417e+09,'ended',NULL,NULL,'{"kind":"ended","status":"finished","reason":""}');
INSERT INTO "events" VALUES('db3ce84069de',1,1.79888225499066805842e+09,'opened',NULL,NULL,'{"kind":"opened","turns":{"count":1,"discount":1.0,"stop_probability":0.0}}');
INSERT INTO "events" VALUES('db3ce84069de',2,1.79888225499066805842e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":1,"turn":1,"starts":[14,14,14]}');
INSERT INTO "events" VALUES('db3ce84069de',3,1.7988822549951183796e+09,'moved',0,'0:8c320db22e4b1920193d6731b984b422','{"kind":"moved","seat":0,"action":1,"state":8,"by":"sample"}');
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
INSERT INTO "sessions" VALUES(1,'09d0e2f63b7d','api:f288d2111c4adf7f8f8631eb68a4de0b',1.79888225440507578851e+09,'0.1.0','',NULL,1,'garden','maxent(l2=0.1, robot=optimal)',2,1,1,'finished','It makes one guess at what the whole group likes, and acts on that guess.','{"name":"garden","beta":0.0,"order":"sequential","rounds":1,"until_settled":false,"time_limit":null,"arrival_limit":600.0,"on_timeout":"bot","preview":false,"world":{"kind":"grid","map":"cd....\n.d....\n...bb.\na.....\n......","terrain":{".":[0.0,0.0,0.0],"a":[0.0,1.0,3.0],"b":[2.0,2.0,0.0],"c":[0.0,1.0,0.0],"d":[1.0,3.0,1.0]},"features":["fruit","flowers","shade"],"start":[4,0],"horizon":10,"slip":0.0,"terminal":[]},"mechanism":{"name":"maxent","parameters":{"l2":0.1,"robot":"optimal"}},"principals":[{"name":"h1","player":{"name":"honest","parameters":{}},"weights":[0.0,1.0,2.0],"actions":[],"states":[]},{"name":"h2","player":{"name":"best-response","parameters":{}},"weights":[2.0,2.0,1.0],"actions":[],"states":[]}]}');
INSERT INTO "sessions" VALUES(2,'57071c5a99c9','api:00870e8ebe4167160fbb87b55a9acf96',1.7988822546662564277e+09,'0.1.0','',NULL,1,'arms','harmonic(discount=0.9)',3,1,1,'finished','It holds a lottery. Picking an option for the first time buys it a whole ticket in turn 1, half of one in turn 2, a third in turn 3, and so on.','{"name":"arms","beta":1.0,"order":"simultaneous","rounds":1,"until_settled":false,"time_limit":null,"arrival_limit":600.0,"on_timeout":"bot","preview":false,"world":{"kind":"choice","options":["red","green","blue","gold"]},"mechanism":{"name":"harmonic","parameters":{"discount":0.9}},"principals":[{"name":"ada","player":{"name":"honest","parameters":{}},"weights":[0.85,0.1,0.05,0.0],"actions":[],"states":[]},{"name":"ben","player":{"name":"honest","parameters":{}},"weights":[0.0,0.4,0.35,0.25],"actions":[],"states":[]},{"name":"cleo","player":{"name":"honest","parameters":{}},"weights":[0.1,0.3,0.0,0.6],"actions":[],"states":[]}]}');
INSERT INTO "sessions" VALUES(3,'b07c3753c8eb','api:b693b9d5b46d1b77c912ba800d1ec1e0',1.79888225492376494407e+09,'0.1.0','',NULL,1,'workshop','maxent',3,1,1,'finished','It makes one guess at what the whole group likes, and acts on that guess.','{"name":"workshop","beta":0.5,"order":"simultaneous","rounds":1,"until_settled":false,"time_limit":null,"arrival_limit":600.0,"on_timeout":"bot","preview":false,"world":{"kind":"table","horizon":8,"n_states":4,"state_names":["new","worn","failing","scrapped"],"actions":["run","push","repair"],"features":["output","noise","cost"],"start_states":[0,1],"start_probabilities":[0.7,0.3],"terminal":[3],"transitions":{"state":[0,0,0,0,0,1,1,1,1,1,2,2,2,2],"action":[0,0,1,1,2,0,0,1,1,2,0,0,1,2],"next_state":[0,1,0,1,0,1,2,1,2,0,2,3,3,1],"probability":[0.8,0.2,0.5,0.5,1.0,0.7,0.3,0.2,0.8,1.0,0.7,0.3,1.0,1.0]},"feature_values":{"state":[0,0,0,0,1,1,1,1,1,2,2,2,2,2,3,3,3],"action":[0,1,1,2,0,0,1,1,2,0,0,1,1,2,0,1,2],"feature":[0,0,1,2,0,1,0,1,2,0,1,0,1,2,2,2,2],"value":[3.0,5.0,2.0,1.0,2.0,1.0,4.0,3.0,2.0,1.0,2.0,3.0,4.0,3.0,10.0,10.0,10.0]},"map":""},"mechanism":{"name":"maxent","parameters":{}},"principals":[{"name":"sales","player":{"name":"honest","parameters":{}},"weights":[1.0,0.0,0.0],"actions":[],"states":[]},{"name":"neighbour","player":{"name":"honest","parameters":{}},"weights":[0.2,-1.0,0.0],"actions":[],"states":[]},{"name":"owner","player":{"name":"honest","parameters":{}},"weights":[0.5,0.0,-1.0],"actions":[],"states":[]}]}');
INSERT INTO "sessions" VALUES(4,'db3ce84069de','api:094a855bb0b42714b7109658f63693bf',1.79888225499066805842e+09,'0.1.0','',3026248016113009228,1,'slippery','maxent(l2=0.1, robot=soft)',3,1,0,'open','It makes one guess at what the whole group likes, and acts on that guess.','{"name":"slippery","beta":1.0,"order":"sequential","rounds":1,"until_settled":false,"time_limit":null,"arrival_limit":600.0,"on_timeout":"bot","preview":false,"world":{"kind":"grid","map":"cd.#..\n.d.#.a\n...bb.\na#....\n......","terrain":{".":[0.0,0.0,0.0],"a":[0.0,1.0,3.0],"b":[2.0,2.0,0.0],"c":[0.0,1.0,0.0],"d":[1.0,3.0,1.0]},"features":["fruit","flowers","shade"],"start":[2,2],"horizon":8,"slip":0.2,"terminal":[]},"mechanism":{"name":"maxent","parameters":{"l2":0.1,"robot":"soft"}},"principals":[{"name":"h1","player":{"name":"human","parameters":{}},"weights":[1.0,0.0,-1.0],"actions":[],"states":[]},{"name":"h2","player":{"name":"human","parameters":{}},"weights":[0.0,1.0,2.0],"actions":[],"states":[]},{"name":"h3","player":{"name":"human","parameters":{}},"weights":[2.0,-1.0,0.0],"actions":[],"states":[]}]}');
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
INSERT INTO "tournament_games" VALUES('99a6b13b263f',0,1,0.0,8.62869978496974110449e-01,7.35772910438189930992e-01,1,0.0490543249824226,6.28782561888421565043e+00,0,1,1.69429096824102426444e-01,0,0,NULL,1.55163879999999920755e-02,NULL,NULL);
INSERT INTO "tournament_games" VALUES('99a6b13b263f',1,1,0.0,8.62869978496974110449e-01,7.35772910438189930992e-01,1,0.0490543249824226,1.69387395025051756825e+00,0,1,7.84720320219262773564e-02,0,0,NULL,7.41764000000000311985e-03,NULL,NULL);
INSERT INTO "tournament_games" VALUES('99a6b13b263f',2,1,0.0,8.62869978496974110449e-01,7.35772910438189930992e-01,1,0.0490543249824226,6.28782561888421565043e+00,0,1,1.69429096824102426444e-01,1,1,NULL,3.50600899999997661637e-03,NULL,NULL);
INSERT INTO "tournament_games" VALUES('99a6b13b263f',3,1,0.0,8.62869978496974110449e-01,7.35772910438189930992e-01,1,0.0490543249824226,1.69387395025051756825e+00,0,1,7.84720320219262773564e-02,1,1,NULL,3.23243000000000835214e-03,NULL,NULL);
INSERT INTO "tournament_games" VALUES('99a6b13b263f',0,3,2.22044604925031308084e-16,1.0,1.0,0,0.0,0.0,0,1,9.81827433140401301114e-02,0,0,NULL,6.546081000000036898e-03,NULL,NULL);
INSERT INTO "tournament_games" VALUES('99a6b13b263f',1,3,2.22044604925031308084e-16,1.0,1.0,0,0.0,0.0,0,1,9.81827433140401301114e-02,0,0,NULL,6.34791100000003938319e-03,NULL,NULL);
INSERT INTO "tournament_games" VALUES('99a6b13b263f',2,3,2.22044604925031308084e-16,1.0,1.0,0,0.0,0.0,0,1,9.81827433140401301114e-02,1,1,NULL,4.84874000000001803556e-03,NULL,NULL);
INSERT INTO "tournament_games" VALUES('99a6b13b263f',3,3,2.22044604925031308084e-16,1.0,1.0,0,0.0,0.0,0,1,9.81827433140401301114e-02,1,1,NULL,3.03462799999998367184e-03,NULL,NULL);
INSERT INTO "tournament_games" VALUES('99a6b13b263f',0,2,1.94258385045136983126e-01,4.72408281621529646532e-01,2.31122266504712681189e-01,1,3.00830593774461529932e-01,3.29476237106134606236e+00,0,1,6.46838414450118248666e-01,0,0,NULL,2.10995330000000036463e-02,NULL,NULL);
INSERT INTO "tournament_games" VALUES('99a6b13b263f',1,2,0.0,6.66666666666666629659e-01,1.4814887017698718857e-16,0,0.0,0.0,0,1,3.13106331469881149498e-01,0,0,NULL,1.19034999999999557829e-02,NULL,NULL);
INSERT INTO "tournament_games" VALUES('99a6b13b263f',2,2,7.66371667729057737261e-02,5.90029499893760855933e-01,0.342565608197302,1,3.88719443320753754722e-01,3.29476237106134606236e+00,0,1,7.23728400912474256756e-01,1,1,NULL,0.009799322,NULL,NULL);
INSERT INTO "tournament_games" VALUES('99a6b13b263f',3,2,0.0,6.66666666666666629659e-01,1.4814887017698718857e-16,0,0.0,0.0,0,1,3.13106331469881149498e-01,1,1,NULL,3.11704799999995563197e-03,NULL,NULL);
CREATE TABLE tournament_specs (
	tournament_id TEXT NOT NULL, 
	spec TEXT NOT NULL, 
	CONSTRAINT pk_tournament_specs PRIMARY KEY (tournament_id), 
	CONSTRAINT fk_tournament_specs_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id)
);
INSERT INTO "tournament_specs" VALUES('99a6b13b263f','{"name":"league","seed":0,"games":3,"principals":[3],"betas":[0.0],"populations":[{"name":"honest","parameters":{}},{"name":"one-strategic","parameters":{}}],"mechanisms":[{"name":"maxent","parameters":{}},{"name":"median","parameters":{}}],"audit":true,"budget":null,"worlds":{"family":"terrain","size":[4,5],"features":3,"horizon":7,"slip":0.0,"states":null,"actions":null,"branching":null,"options":null,"scenarios":[]},"preferences":{"model":"normal","mean":0.0,"sd":1.0,"columns":[],"ratings":[]}}');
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
INSERT INTO "tournaments" VALUES(1,'99a6b13b263f','c96a80c1aea744d0a411c82a2c7026e2',1.79888225552581620218e+09,'0.1.0','{}','league',3,4,NULL,0,'finished','',3,0,3.9920150400030252058e-01,NULL);
CREATE INDEX ix_sessions_status_number ON sessions (status, number);
COMMIT;
