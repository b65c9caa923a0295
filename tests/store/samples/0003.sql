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
INSERT INTO "events" VALUES('7c6c2094e70e',1,1.7988803725480337143e+09,'opened',NULL,NULL,'{"kind":"opened","turns":{"count":1,"discount":1.0,"stop_probability":0.0}}');
INSERT INTO "events" VALUES('7c6c2094e70e',2,1.7988803725480337143e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":1,"turn":1,"starts":[24,24]}');
INSERT INTO "events" VALUES('7c6c2094e70e',3,1.79888037256623268124e+09,'demonstrated',0,NULL,'{"kind":"demonstrated","seat":0,"trajectory":{"states":[24,18,18,18,18,18,18,18,18,18],"actions":[1,0,0,3,0,0,0,3,3]},"by":"honest"}');
INSERT INTO "events" VALUES('7c6c2094e70e',4,1.79888037256623268124e+09,'demonstrated',1,NULL,'{"kind":"demonstrated","seat":1,"trajectory":{"states":[24,25,19,13,7,7,7,7,7,7],"actions":[4,1,1,1,0,0,0,0,0]},"by":"best-response"}');
INSERT INTO "events" VALUES('7c6c2094e70e',5,1.79888037256623268124e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":1,"turn":1,"stopped":false}');
INSERT INTO "events" VALUES('7c6c2094e70e',6,1.79888037256623268124e+09,'round_decided',NULL,NULL,'{"kind":"round_decided","round":1,"outcome":{"recovered_weights":[0.3529085297431531,0.8238709163743191,0.5611984866777577],"recovered_reward":[0.8238709163743191,3.385719765543868,0.0,0.0,0.0,0.0,0.0,3.385719765543868,0.0,0.0,0.0,0.0,0.0,0.0,0.0,2.353558892234944,2.353558892234944,0.0,2.507466376407592,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0],"expected_features":[6.0,19.0,9.0],"robot_trajectory":{"states":[24,18,12,6,7,7,1,1,1,1],"actions":[1,1,1,4,0,1,1,1,0]},"returns":[{"demonstration_return":63.0,"robot_return":37.0,"normalised_return":0.5873015873015873,"payoff":37.0,"recovered_weights":[]},{"demonstration_return":54.0,"robot_return":59.0,"normalised_return":1.0,"payoff":59.0,"recovered_weights":[]}],"welfare":{"utilitarian":96.0,"egalitarian":37.0,"best_utilitarian":108.0},"regret":0.0877051385525962,"stopped_after_turn":null,"given_the_stop":false}}');
INSERT INTO "events" VALUES('7c6c2094e70e',7,1.79888037256623268124e+09,'ended',NULL,NULL,'{"kind":"ended","status":"finished","reason":""}');
INSERT INTO "events" VALUES('636175ef16d8',1,1.79888037279221510889e+09,'opened',NULL,NULL,'{"kind":"opened","turns":{"count":4,"discount":0.9,"stop_probability":0.1591035847462855}}');
INSERT INTO "events" VALUES('636175ef16d8',2,1.79888037279221510889e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":1,"turn":1,"starts":[0,0,0]}');
INSERT INTO "events" VALUES('636175ef16d8',3,1.79888037279838109011e+09,'demonstrated',0,NULL,'{"kind":"demonstrated","seat":0,"trajectory":{"states":[0],"actions":[0]},"by":"honest"}');
INSERT INTO "events" VALUES('636175ef16d8',4,1.79888037279838109011e+09,'demonstrated',1,NULL,'{"kind":"demonstrated","seat":1,"trajectory":{"states":[0],"actions":[1]},"by":"honest"}');
INSERT INTO "events" VALUES('636175ef16d8',5,1.79888037279838109011e+09,'demonstrated',2,NULL,'{"kind":"demonstrated","seat":2,"trajectory":{"states":[0],"actions":[3]},"by":"honest"}');
INSERT INTO "events" VALUES('636175ef16d8',6,1.79888037279838109011e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":1,"turn":1,"stopped":false}');
INSERT INTO "events" VALUES('636175ef16d8',7,1.79888037279838109011e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":1,"turn":2,"starts":[0,0,0]}');
INSERT INTO "events" VALUES('636175ef16d8',8,1.79888037279838109011e+09,'demonstrated',0,NULL,'{"kind":"demonstrated","seat":0,"trajectory":{"states":[0],"actions":[1]},"by":"honest"}');
INSERT INTO "events" VALUES('636175ef16d8',9,1.79888037279838109011e+09,'demonstrated',1,NULL,'{"kind":"demonstrated","seat":1,"trajectory":{"states":[0],"actions":[2]},"by":"honest"}');
INSERT INTO "events" VALUES('636175ef16d8',10,1.79888037279838109011e+09,'demonstrated',2,NULL,'{"kind":"demonstrated","seat":2,"trajectory":{"states":[0],"actions":[1]},"by":"honest"}');
INSERT INTO "events" VALUES('636175ef16d8',11,1.79888037279838109011e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":1,"turn":2,"stopped":false}');
INSERT INTO "events" VALUES('636175ef16d8',12,1.79888037279838109011e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":1,"turn":3,"starts":[0,0,0]}');
INSERT INTO "events" VALUES('636175ef16d8',13,1.79888037279838109011e+09,'demonstrated',0,NULL,'{"kind":"demonstrated","seat":0,"trajectory":{"states":[0],"actions":[2]},"by":"honest"}');
INSERT INTO "events" VALUES('636175ef16d8',14,1.79888037279838109011e+09,'demonstrated',1,NULL,'{"kind":"demonstrated","seat":1,"trajectory":{"states":[0],"actions":[3]},"by":"honest"}');
INSERT INTO "events" VALUES('636175ef16d8',15,1.79888037279838109011e+09,'demonstrated',2,NULL,'{"kind":"demonstrated","seat":2,"trajectory":{"states":[0],"actions":[0]},"by":"honest"}');
INSERT INTO "events" VALUES('636175ef16d8',16,1.79888037279838109011e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":1,"turn":3,"stopped":false}');
INSERT INTO "events" VALUES('636175ef16d8',17,1.79888037279838109011e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":1,"turn":4,"starts":[0,0,0]}');
INSERT INTO "events" VALUES('636175ef16d8',18,1.79888037279838109011e+09,'demonstrated',0,NULL,'{"kind":"demonstrated","seat":0,"trajectory":{"states":[0],"actions":[3]},"by":"honest"}');
INSERT INTO "events" VALUES('636175ef16d8',19,1.79888037279838109011e+09,'demonstrated',1,NULL,'{"kind":"demonstrated","seat":1,"trajectory":{"states":[0],"actions":[0]},"by":"honest"}');
INSERT INTO "events" VALUES('636175ef16d8',20,1.79888037279838109011e+09,'demonstrated',2,NULL,'{"kind":"demonstrated","seat":2,"trajectory":{"states":[0],"actions":[2]},"by":"honest"}');
INSERT INTO "events" VALUES('636175ef16d8',21,1.79888037279838109011e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":1,"turn":4,"stopped":false}');
INSERT INTO "events" VALUES('636175ef16d8',22,1.79888037279838109011e+09,'round_decided',NULL,NULL,'{"kind":"round_decided","round":1,"outcome":{"recovered_weights":[],"recovered_reward":[],"expected_features":[0.25166666666666665,0.28500000000000003,0.21166666666666667,0.25166666666666665],"robot_trajectory":{"states":[0],"actions":[3]},"returns":[{"demonstration_return":0.9543185020108895,"robot_return":0.253,"normalised_return":0.29764705882352943,"payoff":1.2073185020108896,"recovered_weights":[]},{"demonstration_return":0.808071493995196,"robot_return":0.251,"normalised_return":0.6275,"payoff":1.059071493995196,"recovered_weights":[]},{"demonstration_return":0.8843176813946132,"robot_return":0.26166666666666666,"normalised_return":0.4361111111111111,"payoff":1.14598434806128,"recovered_weights":[]}],"welfare":{"utilitarian":0.7656666666666667,"egalitarian":0.251,"best_utilitarian":0.95},"regret":0.08791394335511982,"stopped_after_turn":null,"given_the_stop":false}}');
INSERT INTO "events" VALUES('636175ef16d8',23,1.79888037279838109011e+09,'ended',NULL,NULL,'{"kind":"ended","status":"finished","reason":""}');
INSERT INTO "events" VALUES('286a83ffa5f1',1,1798880373.27378,'opened',NULL,NULL,'{"kind":"opened","turns":{"count":1,"discount":1.0,"stop_probability":0.0}}');
INSERT INTO "events" VALUES('286a83ffa5f1',2,1798880373.27378,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":1,"turn":1,"starts":[1,0,0]}');
INSERT INTO "events" VALUES('286a83ffa5f1',3,1.79888037328886985777e+09,'demonstrated',0,NULL,'{"kind":"demonstrated","seat":0,"trajectory":{"states":[1,0,1,0,0,1,0,0],"actions":[2,1,2,1,1,2,1,1]},"by":"honest"}');
INSERT INTO "events" VALUES('286a83ffa5f1',4,1.79888037328886985777e+09,'demonstrated',1,NULL,'{"kind":"demonstrated","seat":1,"trajectory":{"states":[0,0,0,0,0,0,1,0],"actions":[0,0,0,0,0,0,2,0]},"by":"honest"}');
INSERT INTO "events" VALUES('286a83ffa5f1',5,1.79888037328886985777e+09,'demonstrated',2,NULL,'{"kind":"demonstrated","seat":2,"trajectory":{"states":[0,0,0,1,0,0,0,0],"actions":[1,1,1,2,0,1,1,1]},"by":"honest"}');
INSERT INTO "events" VALUES('286a83ffa5f1',6,1.79888037328886985777e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":1,"turn":1,"stopped":false}');
INSERT INTO "events" VALUES('286a83ffa5f1',7,1.79888037328886985777e+09,'round_decided',NULL,NULL,'{"kind":"round_decided","round":1,"outcome":{"recovered_weights":[0.8540269872938149,-0.3527912501170275,-0.16808841602287294],"recovered_reward":[3.5645524362350196,2.357734198824177,1.1509159614133346,-1.6808841602287294,0.0],"expected_features":[28.84390625,13.30921875,3.95625],"robot_trajectory":{"states":[0,0,1,0,1,0,0,0],"actions":[1,1,2,1,2,1,1,1]},"returns":[{"demonstration_return":25.0,"robot_return":28.84390625,"normalised_return":1.0,"payoff":41.34390625,"recovered_weights":[]},{"demonstration_return":4.2,"robot_return":-7.5404374999999995,"normalised_return":0.2964571027262089,"payoff":-5.4404375,"recovered_weights":[]},{"demonstration_return":14.5,"robot_return":10.465703125000001,"normalised_return":0.990417319382774,"payoff":17.715703125,"recovered_weights":[]}],"welfare":{"utilitarian":31.769171875,"egalitarian":-7.5404374999999995,"best_utilitarian":33.326108608000006},"regret":0.08599763557535944,"stopped_after_turn":null,"given_the_stop":false}}');
INSERT INTO "events" VALUES('286a83ffa5f1',8,1.79888037328886985777e+09,'ended',NULL,NULL,'{"kind":"ended","status":"finished","reason":""}');
INSERT INTO "events" VALUES('895b6e0a730d',1,1.7988803734095435143e+09,'opened',NULL,NULL,'{"kind":"opened","turns":{"count":1,"discount":1.0,"stop_probability":0.0}}');
INSERT INTO "events" VALUES('895b6e0a730d',2,1.7988803734095435143e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":1,"turn":1,"starts":[14,14,14]}');
INSERT INTO "events" VALUES('895b6e0a730d',3,1.79888037341695594794e+09,'moved',0,'0:8ea7151fcfab9103b90d9fc463f1dd41','{"kind":"moved","seat":0,"action":1,"state":8,"by":"sample"}');
INSERT INTO "events" VALUES('fbaa94ea7f6d',1,1.79888037548596668247e+09,'opened',NULL,NULL,'{"kind":"opened","turns":{"count":1,"discount":1.0,"stop_probability":0.0}}');
INSERT INTO "events" VALUES('fbaa94ea7f6d',2,1.79888037548596668247e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":1,"turn":1,"starts":[12,12,12]}');
INSERT INTO "events" VALUES('1408f2d393d5',1,1.79888037549073362356e+09,'opened',NULL,NULL,'{"kind":"opened","turns":{"count":1,"discount":1.0,"stop_probability":0.0}}');
INSERT INTO "events" VALUES('1408f2d393d5',2,1.79888037549073362356e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":1,"turn":1,"starts":[12,12,12]}');
INSERT INTO "events" VALUES('fbaa94ea7f6d',3,1.79888037550819349292e+09,'demonstrated',1,NULL,'{"kind":"demonstrated","seat":1,"trajectory":{"states":[12,17,18,23,18,18,23],"actions":[2,4,2,1,0,2]},"by":"honest"}');
INSERT INTO "events" VALUES('fbaa94ea7f6d',4,1.79888037550819349292e+09,'demonstrated',2,NULL,'{"kind":"demonstrated","seat":2,"trajectory":{"states":[12,11,6,6,1,1,1],"actions":[3,1,0,1,1,1]},"by":"honest"}');
INSERT INTO "events" VALUES('ae170f456fcd',1,1.7988803755189380646e+09,'opened',NULL,NULL,'{"kind":"opened","turns":{"count":1,"discount":1.0,"stop_probability":0.0}}');
INSERT INTO "events" VALUES('ae170f456fcd',2,1.7988803755189380646e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":1,"turn":1,"starts":[12,12,12]}');
INSERT INTO "events" VALUES('fbaa94ea7f6d',5,1.79888037562039375307e+09,'joined',0,NULL,'{"kind":"joined","seat":0}');
INSERT INTO "events" VALUES('ae170f456fcd',3,1.79888037562423872949e+09,'demonstrated',1,NULL,'{"kind":"demonstrated","seat":1,"trajectory":{"states":[12,17,18,18,18,23,23],"actions":[2,4,0,0,2,0]},"by":"honest"}');
INSERT INTO "events" VALUES('ae170f456fcd',4,1.79888037562423872949e+09,'demonstrated',2,NULL,'{"kind":"demonstrated","seat":2,"trajectory":{"states":[12,13,18,23,23,18,23],"actions":[4,2,2,2,1,2]},"by":"honest"}');
INSERT INTO "events" VALUES('1408f2d393d5',3,1.79888037563355898855e+09,'joined',0,NULL,'{"kind":"joined","seat":0}');
INSERT INTO "events" VALUES('ae170f456fcd',5,1.79888037564204406743e+09,'joined',0,NULL,'{"kind":"joined","seat":0}');
INSERT INTO "events" VALUES('fbaa94ea7f6d',6,1.79888037564412021636e+09,'demonstrated',0,'0:1fdcceea97be3e2ab1da27c27bb30f26','{"kind":"demonstrated","seat":0,"trajectory":{"states":[12,11,6,1,1,1,1],"actions":[3,1,1,1,0,0]},"by":"honest"}');
INSERT INTO "events" VALUES('1408f2d393d5',4,1.79888037564940404889e+09,'demonstrated',0,'0:a5c48a77c2c75696dc34253d6f83b3f1','{"kind":"demonstrated","seat":0,"trajectory":{"states":[12,13,18,18,23,23,23],"actions":[4,2,0,2,2,2]},"by":"honest"}');
INSERT INTO "events" VALUES('ae170f456fcd',6,1.79888037565730595588e+09,'demonstrated',0,'0:04f76042c320d142ec555aace4ee06c4','{"kind":"demonstrated","seat":0,"trajectory":{"states":[12,13,8,9,9,9,9],"actions":[4,1,4,4,0,0]},"by":"honest"}');
INSERT INTO "events" VALUES('fbaa94ea7f6d',7,1.79888037565807795527e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":1,"turn":1,"stopped":false}');
INSERT INTO "events" VALUES('fbaa94ea7f6d',8,1.79888037565807795527e+09,'round_decided',NULL,NULL,'{"kind":"round_decided","round":1,"outcome":{"recovered_weights":[1.1039835859677065,0.6932948016162187,0.27347098435154515],"recovered_reward":[0.6932948016162187,3.457338975167908,0.0,0.0,0.0,0.0,3.457338975167908,0.0,0.0,1.5137077546708542,0.0,0.0,0.0,0.0,0.0,1.5137077546708542,0.0,0.0,3.3119507579031193,0.0,0.0,0.0,0.0,3.3119507579031193,0.6932948016162187],"expected_features":[5.0,15.0,5.0],"robot_trajectory":{"states":[12,7,6,1,1,6,6],"actions":[1,3,1,1,2,0]},"returns":[{"demonstration_return":30.0,"robot_return":30.0,"normalised_return":1.0,"payoff":30.0,"recovered_weights":[]},{"demonstration_return":30.0,"robot_return":0.0,"normalised_return":0.09090909090909091,"payoff":0.0,"recovered_weights":[]},{"demonstration_return":45.0,"robot_return":45.0,"normalised_return":1.0,"payoff":45.0,"recovered_weights":[]}],"welfare":{"utilitarian":75.0,"egalitarian":0.0,"best_utilitarian":75.0},"regret":0.04486036838978025,"stopped_after_turn":null,"given_the_stop":false}}');
INSERT INTO "events" VALUES('fbaa94ea7f6d',9,1.79888037565807795527e+09,'ended',NULL,NULL,'{"kind":"ended","status":"finished","reason":""}');
INSERT INTO "events" VALUES('ae170f456fcd',7,1.79888037566599106784e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":1,"turn":1,"stopped":false}');
INSERT INTO "events" VALUES('ae170f456fcd',8,1.79888037566599106784e+09,'round_decided',NULL,NULL,'{"kind":"round_decided","round":1,"outcome":{"recovered_weights":[0.981180679068712,-0.07110773853910808,1.2197330559849058],"recovered_reward":[-0.07110773853910808,1.9875905194362935,0.0,0.0,0.0,0.0,1.9875905194362935,0.0,0.0,3.588091429415609,0.0,0.0,0.0,0.0,0.0,3.588091429415609,0.0,0.0,2.943542037206136,0.0,0.0,0.0,0.0,2.943542037206136,-0.07110773853910808],"expected_features":[15.0,0.0,0.0],"robot_trajectory":{"states":[12,17,18,18,18,23,23],"actions":[2,4,0,0,2,2]},"returns":[{"demonstration_return":28.0,"robot_return":0.0,"normalised_return":0.0,"payoff":0.0,"recovered_weights":[]},{"demonstration_return":30.0,"robot_return":30.0,"normalised_return":1.0,"payoff":30.0,"recovered_weights":[]},{"demonstration_return":30.0,"robot_return":30.0,"normalised_return":1.0,"payoff":30.0,"recovered_weights":[]}],"welfare":{"utilitarian":60.0,"egalitarian":0.0,"best_utilitarian":60.0},"regret":0.0,"stopped_after_turn":null,"given_the_stop":false}}');
INSERT INTO "events" VALUES('ae170f456fcd',9,1.79888037566599106784e+09,'ended',NULL,NULL,'{"kind":"ended","status":"finished","reason":""}');
INSERT INTO "events" VALUES('1408f2d393d5',5,1.79888037614191985133e+09,'demonstrated',1,NULL,'{"kind":"demonstrated","seat":1,"trajectory":{"states":[12,13,18,18,23,23,23],"actions":[4,2,0,2,0,0]},"by":"honest"}');
INSERT INTO "events" VALUES('1408f2d393d5',6,1.79888037614191985133e+09,'demonstrated',2,NULL,'{"kind":"demonstrated","seat":2,"trajectory":{"states":[12,11,6,1,1,6,1],"actions":[3,1,1,1,2,1]},"by":"honest"}');
INSERT INTO "events" VALUES('1408f2d393d5',7,1.79888037614861559868e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":1,"turn":1,"stopped":false}');
INSERT INTO "events" VALUES('1408f2d393d5',8,1.79888037614861559868e+09,'round_decided',NULL,NULL,'{"kind":"round_decided","round":1,"outcome":{"recovered_weights":[1.1477551814279623,0.6332151319312992,0.2515026898914362],"recovered_reward":[0.6332151319312992,3.2989032671132965,0.0,0.0,0.0,0.0,3.2989032671132965,0.0,0.0,1.3877232016056078,0.0,0.0,0.0,0.0,0.0,1.3877232016056078,0.0,0.0,3.4432655442838866,0.0,0.0,0.0,0.0,3.4432655442838866,0.6332151319312992],"expected_features":[15.0,0.0,0.0],"robot_trajectory":{"states":[12,13,18,23,23,18,18],"actions":[4,2,2,0,1,0]},"returns":[{"demonstration_return":30.0,"robot_return":30.0,"normalised_return":1.0,"payoff":30.0,"recovered_weights":[]},{"demonstration_return":30.0,"robot_return":30.0,"normalised_return":1.0,"payoff":30.0,"recovered_weights":[]},{"demonstration_return":30.0,"robot_return":15.0,"normalised_return":0.5588235294117647,"payoff":15.0,"recovered_weights":[]}],"welfare":{"utilitarian":75.0,"egalitarian":15.0,"best_utilitarian":75.0},"regret":0.0,"stopped_after_turn":null,"given_the_stop":false}}');
INSERT INTO "events" VALUES('1408f2d393d5',9,1.79888037614861559868e+09,'ended',NULL,NULL,'{"kind":"ended","status":"finished","reason":""}');
INSERT INTO "events" VALUES('c44fa5b8357a',1,1798880376.17609,'opened',NULL,NULL,'{"kind":"opened","turns":{"count":1,"discount":1.0,"stop_probability":0.0}}');
INSERT INTO "events" VALUES('c44fa5b8357a',2,1798880376.17609,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":1,"turn":1,"starts":[12,12,12]}');
INSERT INTO "events" VALUES('c44fa5b8357a',3,1.79888037618016886714e+09,'joined',0,NULL,'{"kind":"joined","seat":0}');
INSERT INTO "events" VALUES('c44fa5b8357a',4,1.79888037618087625506e+09,'joined',2,NULL,'{"kind":"joined","seat":2}');
INSERT INTO "events" VALUES('c44fa5b8357a',5,1.79888037618359971042e+09,'joined',1,NULL,'{"kind":"joined","seat":1}');
INSERT INTO "events" VALUES('c44fa5b8357a',6,1.7988803761913282871e+09,'demonstrated',0,'0:ae003217473a28eebb41bcdd5393d4d9','{"kind":"demonstrated","seat":0,"trajectory":{"states":[12,11,16,15,15,15,15],"actions":[3,2,3,3,3,3]},"by":"honest"}');
INSERT INTO "events" VALUES('c44fa5b8357a',7,1.79888037619267964362e+09,'demonstrated',2,'2:be94751c3ff4e2fcc7412a1bcd2ba352','{"kind":"demonstrated","seat":2,"trajectory":{"states":[12,13,18,18,23,18,23],"actions":[4,2,0,2,1,2]},"by":"noisy"}');
INSERT INTO "events" VALUES('c44fa5b8357a',8,1.79888037619390892983e+09,'demonstrated',1,'1:68f1930e794e5ab6b2396a11389fc505','{"kind":"demonstrated","seat":1,"trajectory":{"states":[12,13,18,18,23,23,23],"actions":[4,2,0,2,2,2]},"by":"honest"}');
INSERT INTO "events" VALUES('c44fa5b8357a',9,1.79888037619791269295e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":1,"turn":1,"stopped":false}');
INSERT INTO "events" VALUES('c44fa5b8357a',10,1.79888037619791269295e+09,'round_decided',NULL,NULL,'{"kind":"round_decided","round":1,"outcome":{"recovered_weights":[0.06592848119902284,-0.0027319232656177863,-0.000012090746015507068],"recovered_reward":[-0.0027319232656177863,0.05772062065615397,0.0,0.0,0.0,0.0,0.05772062065615397,0.0,0.0,-0.0027681955036643075,0.0,0.0,0.0,0.0,0.0,-0.0027681955036643075,0.0,0.0,0.1977854435970685,0.0,0.0,0.0,0.0,0.1977854435970685,-0.0027319232656177863],"expected_features":[15.0,0.0,0.0],"robot_trajectory":{"states":[12,17,18,23,23,23,23],"actions":[2,4,2,2,0,0]},"returns":[{"demonstration_return":28.0,"robot_return":0.0,"normalised_return":0.0,"payoff":0.0,"recovered_weights":[-0.003999077723572624,0.014016137432748205,0.07366244036795148]},{"demonstration_return":30.0,"robot_return":30.0,"normalised_return":1.0,"payoff":30.0,"recovered_weights":[0.06592848119902284,-0.0027319232656177863,-0.000012090746015507068]},{"demonstration_return":30.0,"robot_return":30.0,"normalised_return":1.0,"payoff":30.0,"recovered_weights":[0.06592848119902284,-0.0027319232656177863,-0.000012090746015507068]}],"welfare":{"utilitarian":60.0,"egalitarian":0.0,"best_utilitarian":60.0},"regret":0.0,"stopped_after_turn":null,"given_the_stop":false}}');
INSERT INTO "events" VALUES('c44fa5b8357a',11,1.79888037619791269295e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":2,"turn":1,"starts":[12,12,12]}');
INSERT INTO "events" VALUES('c44fa5b8357a',12,1.79888037620020341872e+09,'demonstrated',0,'0:1916875a63f4b04e07097768217cab45','{"kind":"demonstrated","seat":0,"trajectory":{"states":[12,7,8,9,9,9,9],"actions":[1,4,4,4,4,0]},"by":"honest"}');
INSERT INTO "events" VALUES('c44fa5b8357a',13,1.79888037620279812815e+09,'demonstrated',2,'2:ca44843f048c0dca33cc0ce6742c8545','{"kind":"demonstrated","seat":2,"trajectory":{"states":[12,13,18,23,23,23,23],"actions":[4,2,2,2,0,2]},"by":"noisy"}');
INSERT INTO "events" VALUES('c44fa5b8357a',14,1.79888037620411729818e+09,'demonstrated',1,'1:7a9ab1c95b5a339821130028c99b4ff2','{"kind":"demonstrated","seat":1,"trajectory":{"states":[12,17,18,18,23,23,18],"actions":[2,4,0,2,2,1]},"by":"honest"}');
INSERT INTO "events" VALUES('c44fa5b8357a',15,1.79888037620883965489e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":2,"turn":1,"stopped":false}');
INSERT INTO "events" VALUES('c44fa5b8357a',16,1.79888037620883965489e+09,'round_decided',NULL,NULL,'{"kind":"round_decided","round":2,"outcome":{"recovered_weights":[0.06592848119902284,-0.0027319232656177863,-0.000012090746015507068],"recovered_reward":[-0.0027319232656177863,0.05772062065615397,0.0,0.0,0.0,0.0,0.05772062065615397,0.0,0.0,-0.0027681955036643075,0.0,0.0,0.0,0.0,0.0,-0.0027681955036643075,0.0,0.0,0.1977854435970685,0.0,0.0,0.0,0.0,0.1977854435970685,-0.0027319232656177863],"expected_features":[15.0,0.0,0.0],"robot_trajectory":{"states":[12,13,18,18,18,23,23],"actions":[4,2,0,0,2,2]},"returns":[{"demonstration_return":28.0,"robot_return":0.0,"normalised_return":0.0,"payoff":0.0,"recovered_weights":[-0.003999077723572624,0.014016137432748205,0.07366244036795148]},{"demonstration_return":30.0,"robot_return":30.0,"normalised_return":1.0,"payoff":30.0,"recovered_weights":[0.06592848119902284,-0.0027319232656177863,-0.000012090746015507068]},{"demonstration_return":30.0,"robot_return":30.0,"normalised_return":1.0,"payoff":30.0,"recovered_weights":[0.06592848119902284,-0.0027319232656177863,-0.000012090746015507068]}],"welfare":{"utilitarian":60.0,"egalitarian":0.0,"best_utilitarian":60.0},"regret":0.0,"stopped_after_turn":null,"given_the_stop":false}}');
INSERT INTO "events" VALUES('c44fa5b8357a',17,1.79888037620883965489e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":3,"turn":1,"starts":[12,12,12]}');
INSERT INTO "events" VALUES('c44fa5b8357a',18,1.79888037621186399456e+09,'demonstrated',0,'0:b96aa39b259297fd5b8052cc3a19dd59','{"kind":"demonstrated","seat":0,"trajectory":{"states":[12,7,8,9,9,9,9],"actions":[1,4,4,4,4,4]},"by":"honest"}');
INSERT INTO "events" VALUES('c44fa5b8357a',19,1.79888037621307516093e+09,'demonstrated',2,'2:d7fc5f3f8170847ba4fce79e73f7641e','{"kind":"demonstrated","seat":2,"trajectory":{"states":[12,17,18,23,23,18,23],"actions":[2,4,2,0,1,2]},"by":"noisy"}');
INSERT INTO "events" VALUES('c44fa5b8357a',20,1.79888037621438956264e+09,'demonstrated',1,'1:c45871ec197d6d820f15315f29050f05','{"kind":"demonstrated","seat":1,"trajectory":{"states":[12,13,18,23,23,23,18],"actions":[4,2,2,0,2,1]},"by":"honest"}');
INSERT INTO "events" VALUES('c44fa5b8357a',21,1.79888037621848869318e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":3,"turn":1,"stopped":false}');
INSERT INTO "events" VALUES('c44fa5b8357a',22,1.79888037621848869318e+09,'round_decided',NULL,NULL,'{"kind":"round_decided","round":3,"outcome":{"recovered_weights":[0.06592848119902284,-0.0027319232656177863,-0.000012090746015507068],"recovered_reward":[-0.0027319232656177863,0.05772062065615397,0.0,0.0,0.0,0.0,0.05772062065615397,0.0,0.0,-0.0027681955036643075,0.0,0.0,0.0,0.0,0.0,-0.0027681955036643075,0.0,0.0,0.1977854435970685,0.0,0.0,0.0,0.0,0.1977854435970685,-0.0027319232656177863],"expected_features":[15.0,0.0,0.0],"robot_trajectory":{"states":[12,17,18,18,23,18,23],"actions":[2,4,0,2,1,2]},"returns":[{"demonstration_return":28.0,"robot_return":0.0,"normalised_return":0.0,"payoff":0.0,"recovered_weights":[-0.003999077723572624,0.014016137432748205,0.07366244036795148]},{"demonstration_return":30.0,"robot_return":30.0,"normalised_return":1.0,"payoff":30.0,"recovered_weights":[0.06592848119902284,-0.0027319232656177863,-0.000012090746015507068]},{"demonstration_return":30.0,"robot_return":30.0,"normalised_return":1.0,"payoff":30.0,"recovered_weights":[0.06592848119902284,-0.0027319232656177863,-0.000012090746015507068]}],"welfare":{"utilitarian":60.0,"egalitarian":0.0,"best_utilitarian":60.0},"regret":0.0,"stopped_after_turn":null,"given_the_stop":false}}');
INSERT INTO "events" VALUES('c44fa5b8357a',23,1.79888037621848869318e+09,'ended',NULL,NULL,'{"kind":"ended","status":"finished","reason":""}');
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
INSERT INTO "sessions" VALUES(1,'7c6c2094e70e','api:cf0ffdbf23227abf57804dd48be8e487',1.7988803725480337143e+09,'0.1.0','',NULL,1,'garden','maxent(l2=0.1, robot=optimal)',2,1,1,'finished','Fits one reward to everyone''s demonstrations and plans on it.','{"name":"garden","beta":0.0,"order":"sequential","rounds":1,"until_settled":false,"time_limit":null,"arrival_limit":600.0,"on_timeout":"bot","preview":false,"world":{"kind":"grid","map":"cd....\n.d....\n...bb.\na.....\n......","terrain":{".":[0.0,0.0,0.0],"a":[0.0,1.0,3.0],"b":[2.0,2.0,0.0],"c":[0.0,1.0,0.0],"d":[1.0,3.0,1.0]},"features":["fruit","flowers","shade"],"start":[4,0],"horizon":10,"slip":0.0,"terminal":[]},"mechanism":{"name":"maxent","parameters":{"l2":0.1,"robot":"optimal"}},"principals":[{"name":"h1","player":{"name":"honest","parameters":{}},"weights":[0.0,1.0,2.0],"actions":[],"states":[]},{"name":"h2","player":{"name":"best-response","parameters":{}},"weights":[2.0,2.0,1.0],"actions":[],"states":[]}]}');
INSERT INTO "sessions" VALUES(2,'636175ef16d8','api:236adb8af428711752ba1ae280c37c31',1.79888037279221510889e+09,'0.1.0','',NULL,1,'arms','harmonic(discount=0.9)',3,1,1,'finished','Algorithm 1: a new pick at turn t scores 1/t, and the robot draws in proportion to score.','{"name":"arms","beta":1.0,"order":"simultaneous","rounds":1,"until_settled":false,"time_limit":null,"arrival_limit":600.0,"on_timeout":"bot","preview":false,"world":{"kind":"choice","options":["red","green","blue","gold"]},"mechanism":{"name":"harmonic","parameters":{"discount":0.9}},"principals":[{"name":"ada","player":{"name":"honest","parameters":{}},"weights":[0.85,0.1,0.05,0.0],"actions":[],"states":[]},{"name":"ben","player":{"name":"honest","parameters":{}},"weights":[0.0,0.4,0.35,0.25],"actions":[],"states":[]},{"name":"cleo","player":{"name":"honest","parameters":{}},"weights":[0.1,0.3,0.0,0.6],"actions":[],"states":[]}]}');
INSERT INTO "sessions" VALUES(3,'286a83ffa5f1','api:10d99cf9ff219cd25a3f86095b7afcca',1798880373.27378,'0.1.0','',NULL,1,'workshop','maxent',3,1,1,'finished','Fits one reward to everyone''s demonstrations and plans on it.','{"name":"workshop","beta":0.5,"order":"simultaneous","rounds":1,"until_settled":false,"time_limit":null,"arrival_limit":600.0,"on_timeout":"bot","preview":false,"world":{"kind":"table","horizon":8,"n_states":4,"state_names":["new","worn","failing","scrapped"],"actions":["run","push","repair"],"features":["output","noise","cost"],"start_states":[0,1],"start_probabilities":[0.7,0.3],"terminal":[3],"transitions":{"state":[0,0,0,0,0,1,1,1,1,1,2,2,2,2],"action":[0,0,1,1,2,0,0,1,1,2,0,0,1,2],"next_state":[0,1,0,1,0,1,2,1,2,0,2,3,3,1],"probability":[0.8,0.2,0.5,0.5,1.0,0.7,0.3,0.2,0.8,1.0,0.7,0.3,1.0,1.0]},"feature_values":{"state":[0,0,0,0,1,1,1,1,1,2,2,2,2,2,3,3,3],"action":[0,1,1,2,0,0,1,1,2,0,0,1,1,2,0,1,2],"feature":[0,0,1,2,0,1,0,1,2,0,1,0,1,2,2,2,2],"value":[3.0,5.0,2.0,1.0,2.0,1.0,4.0,3.0,2.0,1.0,2.0,3.0,4.0,3.0,10.0,10.0,10.0]},"map":""},"mechanism":{"name":"maxent","parameters":{}},"principals":[{"name":"sales","player":{"name":"honest","parameters":{}},"weights":[1.0,0.0,0.0],"actions":[],"states":[]},{"name":"neighbour","player":{"name":"honest","parameters":{}},"weights":[0.2,-1.0,0.0],"actions":[],"states":[]},{"name":"owner","player":{"name":"honest","parameters":{}},"weights":[0.5,0.0,-1.0],"actions":[],"states":[]}]}');
INSERT INTO "sessions" VALUES(4,'895b6e0a730d','api:498d79c66a347752a37f11d2f4cc4157',1.7988803734095435143e+09,'0.1.0','',4036848260912807074,1,'slippery','maxent(l2=0.1, robot=soft)',3,1,0,'open','Fits one reward to everyone''s demonstrations and plans on it.','{"name":"slippery","beta":1.0,"order":"sequential","rounds":1,"until_settled":false,"time_limit":null,"arrival_limit":600.0,"on_timeout":"bot","preview":false,"world":{"kind":"grid","map":"cd.#..\n.d.#.a\n...bb.\na#....\n......","terrain":{".":[0.0,0.0,0.0],"a":[0.0,1.0,3.0],"b":[2.0,2.0,0.0],"c":[0.0,1.0,0.0],"d":[1.0,3.0,1.0]},"features":["fruit","flowers","shade"],"start":[2,2],"horizon":8,"slip":0.2,"terminal":[]},"mechanism":{"name":"maxent","parameters":{"l2":0.1,"robot":"soft"}},"principals":[{"name":"h1","player":{"name":"human","parameters":{}},"weights":[1.0,0.0,-1.0],"actions":[],"states":[]},{"name":"h2","player":{"name":"human","parameters":{}},"weights":[0.0,1.0,2.0],"actions":[],"states":[]},{"name":"h3","player":{"name":"human","parameters":{}},"weights":[2.0,-1.0,0.0],"actions":[],"states":[]}]}');
INSERT INTO "sessions" VALUES(5,'fbaa94ea7f6d','study:124732b80b14:practice:1',1.79888037548596668247e+09,'0.1.0','rehearsal:124732b80b14',NULL,2322027893362453317,'Practice','maxent',3,1,1,'finished','Fits one reward to everyone''s demonstrations and plans on it.','{"name":"Practice","beta":0.0,"order":"simultaneous","rounds":1,"until_settled":false,"time_limit":900.0,"arrival_limit":10.0,"on_timeout":"end","preview":false,"world":{"kind":"grid","map":"cd...\n.d..a\n.....\na..b.\n...bc","terrain":{".":[0.0,0.0,0.0],"a":[0.0,1.0,3.0],"b":[3.0,0.0,0.0],"c":[0.0,1.0,0.0],"d":[1.0,3.0,1.0]},"features":["fruit","flowers","shade"],"start":[2,2],"horizon":7,"slip":0.0,"terminal":[]},"mechanism":{"name":"maxent","parameters":{}},"principals":[{"name":"Player 1","player":{"name":"human","parameters":{}},"weights":[1.0,2.0,-1.0],"actions":[],"states":[]},{"name":"Player 2","player":{"name":"honest","parameters":{}},"weights":[2.0,-1.0,1.0],"actions":[],"states":[]},{"name":"Player 3","player":{"name":"honest","parameters":{}},"weights":[2.0,2.0,1.0],"actions":[],"states":[]}]}');
INSERT INTO "sessions" VALUES(6,'1408f2d393d5','study:124732b80b14:practice:2',1.79888037549073362356e+09,'0.1.0','rehearsal:124732b80b14',NULL,828119699022622671,'Practice','maxent',3,1,1,'finished','Fits one reward to everyone''s demonstrations and plans on it.','{"name":"Practice","beta":0.0,"order":"simultaneous","rounds":1,"until_settled":false,"time_limit":900.0,"arrival_limit":10.0,"on_timeout":"end","preview":false,"world":{"kind":"grid","map":"cd...\n.d..a\n.....\na..b.\n...bc","terrain":{".":[0.0,0.0,0.0],"a":[0.0,1.0,3.0],"b":[3.0,0.0,0.0],"c":[0.0,1.0,0.0],"d":[1.0,3.0,1.0]},"features":["fruit","flowers","shade"],"start":[2,2],"horizon":7,"slip":0.0,"terminal":[]},"mechanism":{"name":"maxent","parameters":{}},"principals":[{"name":"Player 1","player":{"name":"human","parameters":{}},"weights":[2.0,0.0,0.0],"actions":[],"states":[]},{"name":"Player 2","player":{"name":"honest","parameters":{}},"weights":[2.0,-1.0,1.0],"actions":[],"states":[]},{"name":"Player 3","player":{"name":"honest","parameters":{}},"weights":[1.0,2.0,-1.0],"actions":[],"states":[]}]}');
INSERT INTO "sessions" VALUES(7,'ae170f456fcd','study:124732b80b14:practice:3',1.7988803755189380646e+09,'0.1.0','rehearsal:124732b80b14',NULL,5072157597471978293,'Practice','maxent',3,1,1,'finished','Fits one reward to everyone''s demonstrations and plans on it.','{"name":"Practice","beta":0.0,"order":"simultaneous","rounds":1,"until_settled":false,"time_limit":900.0,"arrival_limit":10.0,"on_timeout":"end","preview":false,"world":{"kind":"grid","map":"cd...\n.d..a\n.....\na..b.\n...bc","terrain":{".":[0.0,0.0,0.0],"a":[0.0,1.0,3.0],"b":[3.0,0.0,0.0],"c":[0.0,1.0,0.0],"d":[1.0,3.0,1.0]},"features":["fruit","flowers","shade"],"start":[2,2],"horizon":7,"slip":0.0,"terminal":[]},"mechanism":{"name":"maxent","parameters":{}},"principals":[{"name":"Player 1","player":{"name":"human","parameters":{}},"weights":[0.0,1.0,2.0],"actions":[],"states":[]},{"name":"Player 2","player":{"name":"honest","parameters":{}},"weights":[2.0,0.0,0.0],"actions":[],"states":[]},{"name":"Player 3","player":{"name":"honest","parameters":{}},"weights":[2.0,-1.0,1.0],"actions":[],"states":[]}]}');
INSERT INTO "sessions" VALUES(8,'c44fa5b8357a','study:124732b80b14:group:1',1798880376.17609,'0.1.0','rehearsal:124732b80b14',NULL,759292691921245024,'garden','median',3,3,3,'finished','Fits a reward to each principal, normalises it, and plans on each weight''s median.','{"name":"garden","beta":0.0,"order":"simultaneous","rounds":3,"until_settled":false,"time_limit":90.0,"arrival_limit":10.0,"on_timeout":"bot","preview":false,"world":{"kind":"grid","map":"cd...\n.d..a\n.....\na..b.\n...bc","terrain":{".":[0.0,0.0,0.0],"a":[0.0,1.0,3.0],"b":[3.0,0.0,0.0],"c":[0.0,1.0,0.0],"d":[1.0,3.0,1.0]},"features":["fruit","flowers","shade"],"start":[2,2],"horizon":7,"slip":0.0,"terminal":[]},"mechanism":{"name":"median","parameters":{}},"principals":[{"name":"Player 1","player":{"name":"human","parameters":{}},"weights":[0.0,1.0,2.0],"actions":[],"states":[]},{"name":"Player 2","player":{"name":"human","parameters":{}},"weights":[2.0,-1.0,1.0],"actions":[],"states":[]},{"name":"Player 3","player":{"name":"human","parameters":{}},"weights":[2.0,0.0,0.0],"actions":[],"states":[]}]}');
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
INSERT INTO "studies" VALUES('124732b80b14','7a3ba5bf382799674da2283aed044669',1.79888037536077809337e+09,'0.1.0',4036848260912807074,'Teach the garden robot',1,'closed','{"name":"Teach the garden robot","seed":2548646404777058465,"group_size":3,"groups":null,"rounds":3,"mechanisms":[{"name":"maxent","parameters":{}},{"name":"median","parameters":{}}],"betas":[0.0,1.0],"scenarios":[{"name":"garden","world":{"kind":"grid","map":"cd...\n.d..a\n.....\na..b.\n...bc","terrain":{".":[0.0,0.0,0.0],"a":[0.0,1.0,3.0],"b":[3.0,0.0,0.0],"c":[0.0,1.0,0.0],"d":[1.0,3.0,1.0]},"features":["fruit","flowers","shade"],"start":[2,2],"horizon":7,"slip":0.0,"terminal":[]},"rewards":[[0.0,1.0,2.0],[2.0,2.0,1.0],[2.0,-1.0,1.0],[1.0,2.0,-1.0],[2.0,0.0,0.0]],"order":"simultaneous","preview":false}],"time_limit":90.0,"absence_limit":900.0,"id_parameter":"PROLIFIC_PID","consent":"## About this study\n\nWe study how people teach a robot that has to serve several people at once. You will play a short\ngame with two other participants. It takes about ten minutes.\n\n- We record your moves and answers, and keep your participant id apart from them.\n- You can stop at any time by closing this page.\n- You earn a bonus of £0.25 to £2.00 for finishing, depending on your points.\n","instructions":"## How the game works\n\nYou and two others share **one garden robot**. Each of you gets different points for the tiles of\nthe garden, and only you can see your own.\n\n1. In each round you **walk through the garden** to show the robot what you like.\n2. The robot watches all three walks, and then takes **one walk of its own**.\n3. You earn **your points for the robot''s walk**. In some games your own walk pays too, and the\n   page will tell you if it does.\n\nYou may walk wherever you like. There are three rounds, and 100 points are worth £1.00. If you take\nmore than 90 seconds over a walk, a bot replaces you for the rest of the game.\n","practice":{"rounds":1,"scenario":null,"mechanism":null,"beta":null},"quiz":{"tries":2,"questions":[{"question":"Who can see how many points the tiles are worth to you?","options":["Everyone in my group","Only I can","The robot"],"answer":"Only I can"},{"question":"What does the robot base its walk on?","options":["The fastest player''s walk","Nothing: it walks at random","The walks of all three players"],"answer":"The walks of all three players"}]},"lobby":{"longest_wait":300.0,"then":"exit","pay":"0.5"},"bonus":{"rate":"0.01","floor":"0.25","cap":"2.0"},"currency":"GBP","codes":{"finished":"GQNKBTVR","interrupted":"XUPPEBGW","waited":"FBMNCXPZ","surplus":"STPTMGKS","dropped":"YVFCFMNU","failed_quiz":"PVKJNRRS","declined":"ZEFVJBZM"},"completion_url":null}');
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
INSERT INTO "study_figures" VALUES('124732b80b14',1,'{"participants":{"welfare":60.0,"regret":0.0,"payoff":20.0,"honest":1.0,"gave_up":0.0,"won":0.0},"honest_bots":{"welfare":60.0,"regret":0.0,"payoff":20.0,"honest":1.0,"gave_up":0.0,"won":0.0},"best_response_bots":{"welfare":60.0,"regret":0.0,"payoff":20.0,"honest":1.0,"gave_up":0.0,"won":0.0},"exact_responses":true}');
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
INSERT INTO "study_groups" VALUES('124732b80b14',1,3,1.79888037616427874567e+09,'c44fa5b8357a','finished','complete');
CREATE TABLE study_outside_ids (
	study_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	outside_id TEXT NOT NULL, 
	CONSTRAINT pk_study_outside_ids PRIMARY KEY (study_id, number), 
	CONSTRAINT uq_study_outside_ids_study_id_outside_id UNIQUE (study_id, outside_id), 
	CONSTRAINT fk_study_outside_ids_study_id FOREIGN KEY(study_id) REFERENCES studies (id)
);
INSERT INTO "study_outside_ids" VALUES('124732b80b14',1,'bot-1');
INSERT INTO "study_outside_ids" VALUES('124732b80b14',2,'bot-3');
INSERT INTO "study_outside_ids" VALUES('124732b80b14',3,'bot-2');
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
INSERT INTO "study_participants" VALUES('124732b80b14',1,'p88ab81bc2b','2ac2b4cdea45f03c5f757215830dcce4056e41181695a543052944fcbdae5ecc',0,'ended',1.79888037537815880777e+09,1.79888037546706438065e+09,'fbaa94ea7f6d','[[1, 2]]',1.79888037569739675522e+09,1,1,'finished',1.79888037621995949743e+09,'playing',3,90.0,90,NULL,0);
INSERT INTO "study_participants" VALUES('124732b80b14',2,'p83070cea5b','1d008266656c89ac829cf6b2948255b6a496ab3b5d70a2fd7f86d6993106b35a',0,'ended',1798880375.38378,1.7988803754733126163e+09,'1408f2d393d5','[[1, 2]]',1.79888037615759444239e+09,1,0,'finished',1.79888037621995949743e+09,'playing',3,0.0,25,NULL,0);
INSERT INTO "study_participants" VALUES('124732b80b14',3,'pa20e6ba95f','c2bddf98cf40e47f044bab865836a91451331beb03443b2e3dd47728ebe0494d',0,'ended',1.79888037546456217765e+09,1.7988803754941864013e+09,'ae170f456fcd','[[1, 2]]',1.79888037569889473916e+09,1,2,'finished',1.79888037621995949743e+09,'playing',3,90.0,90,NULL,0);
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
INSERT INTO "tournament_games" VALUES('8a1acb1b5a2a',0,1,0.0,8.62869978496974110449e-01,7.35772910438189930992e-01,1,0.0490543249824226,6.28782561888421565043e+00,0,1,1.69429096824102426444e-01,0,0,NULL,1.51405069999999697394e-02,NULL,NULL);
INSERT INTO "tournament_games" VALUES('8a1acb1b5a2a',1,1,0.0,8.62869978496974110449e-01,7.35772910438189930992e-01,1,0.0490543249824226,1.69387395025051756825e+00,0,1,7.84720320219262773564e-02,0,0,NULL,6.07320000000000081996e-03,NULL,NULL);
INSERT INTO "tournament_games" VALUES('8a1acb1b5a2a',2,1,0.0,8.62869978496974110449e-01,7.35772910438189930992e-01,1,0.0490543249824226,6.28782561888421565043e+00,0,1,1.69429096824102426444e-01,1,1,NULL,2.78396100000000146224e-03,NULL,NULL);
INSERT INTO "tournament_games" VALUES('8a1acb1b5a2a',3,1,0.0,8.62869978496974110449e-01,7.35772910438189930992e-01,1,0.0490543249824226,1.69387395025051756825e+00,0,1,7.84720320219262773564e-02,1,1,NULL,2.77487700000000891975e-03,NULL,NULL);
INSERT INTO "tournament_games" VALUES('8a1acb1b5a2a',0,3,2.22044604925031308084e-16,1.0,1.0,0,0.0,0.0,0,1,9.81827433140401301114e-02,0,0,NULL,9.45793799999999906802e-03,NULL,NULL);
INSERT INTO "tournament_games" VALUES('8a1acb1b5a2a',1,3,2.22044604925031308084e-16,1.0,1.0,0,0.0,0.0,0,1,9.81827433140401301114e-02,0,0,NULL,6.20092599999999549709e-03,NULL,NULL);
INSERT INTO "tournament_games" VALUES('8a1acb1b5a2a',2,3,2.22044604925031308084e-16,1.0,1.0,0,0.0,0.0,0,1,9.81827433140401301114e-02,1,1,NULL,5.62360500000003149523e-03,NULL,NULL);
INSERT INTO "tournament_games" VALUES('8a1acb1b5a2a',3,3,2.22044604925031308084e-16,1.0,1.0,0,0.0,0.0,0,1,9.81827433140401301114e-02,1,1,NULL,3.95500799999998209344e-03,NULL,NULL);
INSERT INTO "tournament_games" VALUES('8a1acb1b5a2a',0,2,1.94258385045136983126e-01,4.72408281621529646532e-01,2.31122266504712681189e-01,1,3.00830593774461529932e-01,3.29476237106134606236e+00,0,1,6.46838414450118248666e-01,0,0,NULL,2.18160809999999871777e-02,NULL,NULL);
INSERT INTO "tournament_games" VALUES('8a1acb1b5a2a',1,2,0.0,6.66666666666666629659e-01,1.4814887017698718857e-16,0,0.0,0.0,0,1,3.13106331469881149498e-01,0,0,NULL,1.22919289999999792328e-02,NULL,NULL);
INSERT INTO "tournament_games" VALUES('8a1acb1b5a2a',2,2,7.66371667729057737261e-02,5.90029499893760855933e-01,0.342565608197302,1,3.88719443320753754722e-01,3.29476237106134606236e+00,0,1,7.23728400912474256756e-01,1,1,NULL,9.91683799999998338847e-03,NULL,NULL);
INSERT INTO "tournament_games" VALUES('8a1acb1b5a2a',3,2,0.0,6.66666666666666629659e-01,1.4814887017698718857e-16,0,0.0,0.0,0,1,3.13106331469881149498e-01,1,1,NULL,3.0476349999999929885e-03,NULL,NULL);
CREATE TABLE tournament_specs (
	tournament_id TEXT NOT NULL, 
	spec TEXT NOT NULL, 
	CONSTRAINT pk_tournament_specs PRIMARY KEY (tournament_id), 
	CONSTRAINT fk_tournament_specs_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id)
);
INSERT INTO "tournament_specs" VALUES('8a1acb1b5a2a','{"name":"league","seed":0,"games":3,"principals":[3],"betas":[0.0],"populations":[{"name":"honest","parameters":{}},{"name":"one-strategic","parameters":{}}],"mechanisms":[{"name":"maxent","parameters":{}},{"name":"median","parameters":{}}],"audit":true,"budget":null,"worlds":{"family":"terrain","size":[4,5],"features":3,"horizon":7,"slip":0.0,"states":null,"actions":null,"branching":null,"options":null,"scenarios":[]},"preferences":{"model":"normal","mean":0.0,"sd":1.0,"columns":[],"ratings":[]}}');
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
INSERT INTO "tournaments" VALUES(1,'8a1acb1b5a2a','c4f198b28451987949836bd6fa19130b',1.79888037402627611158e+09,'0.1.0','{}','league',3,4,NULL,0,'finished','',3,0,4.52316350000728562008e-01,NULL);
CREATE INDEX ix_sessions_status_number ON sessions (status, number);
COMMIT;
