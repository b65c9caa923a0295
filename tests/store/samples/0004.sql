BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
CREATE TABLE events (
	session_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	time DOUBLE NOT NULL, 
	kind TEXT NOT NULL, 
	seat INTEGER, 
	request_id TEXT, 
	data TEXT NOT NULL, version TEXT DEFAULT '0.1.0' NOT NULL, 
	CONSTRAINT pk_events PRIMARY KEY (session_id, number), 
	CONSTRAINT fk_events_session_id FOREIGN KEY(session_id) REFERENCES sessions (id), 
	CONSTRAINT uq_events_session_id_request_id UNIQUE (session_id, request_id)
);
INSERT INTO "events" VALUES('617cc06e21e1',1,1.79889967076700639722e+09,'opened',NULL,NULL,'{"kind":"opened","turns":{"count":1,"discount":1.0,"stop_probability":0.0},"asking":null}','0.2.0');
INSERT INTO "events" VALUES('617cc06e21e1',2,1.79889967076700639722e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":1,"turn":1,"starts":[24,24]}','0.2.0');
INSERT INTO "events" VALUES('617cc06e21e1',3,1.79889967080610346794e+09,'demonstrated',0,NULL,'{"kind":"demonstrated","seat":0,"trajectory":{"states":[24,18,18,18,18,18,18,18,18,18],"actions":[1,0,0,3,0,0,0,3,3]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('617cc06e21e1',4,1.79889967080610346794e+09,'demonstrated',1,NULL,'{"kind":"demonstrated","seat":1,"trajectory":{"states":[24,25,19,13,7,7,7,7,7,7],"actions":[4,1,1,1,0,0,0,0,0]},"by":"best-response"}','0.2.0');
INSERT INTO "events" VALUES('617cc06e21e1',5,1.79889967080610346794e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":1,"turn":1,"stopped":false}','0.2.0');
INSERT INTO "events" VALUES('617cc06e21e1',6,1.79889967080610346794e+09,'round_decided',NULL,NULL,'{"kind":"round_decided","round":1,"outcome":{"recovered_weights":[0.3529085297431561,0.8238709163743179,0.5611984866777582],"recovered_reward":[0.8238709163743179,3.3857197655438678,0.0,0.0,0.0,0.0,0.0,3.3857197655438678,0.0,0.0,0.0,0.0,0.0,0.0,0.0,2.3535588922349477,2.3535588922349477,0.0,2.507466376407592,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0],"expected_features":[6.0,19.0,9.0],"robot_trajectory":{"states":[24,18,12,6,7,7,1,1,1,1],"actions":[1,1,1,4,0,1,1,1,0]},"returns":[{"demonstration_return":63.0,"robot_return":37.0,"normalised_return":0.5873015873015873,"payoff":37.0,"recovered_weights":[],"estimates":null},{"demonstration_return":54.0,"robot_return":59.0,"normalised_return":1.0,"payoff":59.0,"recovered_weights":[],"estimates":null}],"welfare":{"utilitarian":96.0,"egalitarian":37.0,"best_utilitarian":108.0},"regret":0.0877051385525962,"stopped_after_turn":null,"given_the_stop":false}}','0.2.0');
INSERT INTO "events" VALUES('617cc06e21e1',7,1.79889967080610346794e+09,'ended',NULL,NULL,'{"kind":"ended","status":"finished","reason":""}','0.2.0');
INSERT INTO "events" VALUES('fa917762bf76',1,1.79889967137617111207e+09,'opened',NULL,NULL,'{"kind":"opened","turns":{"count":4,"discount":0.9,"stop_probability":0.1591035847462855},"asking":null}','0.2.0');
INSERT INTO "events" VALUES('fa917762bf76',2,1.79889967137617111207e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":1,"turn":1,"starts":[0,0,0]}','0.2.0');
INSERT INTO "events" VALUES('fa917762bf76',3,1.79889967139608216283e+09,'demonstrated',0,NULL,'{"kind":"demonstrated","seat":0,"trajectory":{"states":[0],"actions":[0]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('fa917762bf76',4,1.79889967139608216283e+09,'demonstrated',1,NULL,'{"kind":"demonstrated","seat":1,"trajectory":{"states":[0],"actions":[1]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('fa917762bf76',5,1.79889967139608216283e+09,'demonstrated',2,NULL,'{"kind":"demonstrated","seat":2,"trajectory":{"states":[0],"actions":[3]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('fa917762bf76',6,1.79889967139608216283e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":1,"turn":1,"stopped":false}','0.2.0');
INSERT INTO "events" VALUES('fa917762bf76',7,1.79889967139608216283e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":1,"turn":2,"starts":[0,0,0]}','0.2.0');
INSERT INTO "events" VALUES('fa917762bf76',8,1.79889967139608216283e+09,'demonstrated',0,NULL,'{"kind":"demonstrated","seat":0,"trajectory":{"states":[0],"actions":[1]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('fa917762bf76',9,1.79889967139608216283e+09,'demonstrated',1,NULL,'{"kind":"demonstrated","seat":1,"trajectory":{"states":[0],"actions":[2]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('fa917762bf76',10,1.79889967139608216283e+09,'demonstrated',2,NULL,'{"kind":"demonstrated","seat":2,"trajectory":{"states":[0],"actions":[1]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('fa917762bf76',11,1.79889967139608216283e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":1,"turn":2,"stopped":false}','0.2.0');
INSERT INTO "events" VALUES('fa917762bf76',12,1.79889967139608216283e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":1,"turn":3,"starts":[0,0,0]}','0.2.0');
INSERT INTO "events" VALUES('fa917762bf76',13,1.79889967139608216283e+09,'demonstrated',0,NULL,'{"kind":"demonstrated","seat":0,"trajectory":{"states":[0],"actions":[2]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('fa917762bf76',14,1.79889967139608216283e+09,'demonstrated',1,NULL,'{"kind":"demonstrated","seat":1,"trajectory":{"states":[0],"actions":[3]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('fa917762bf76',15,1.79889967139608216283e+09,'demonstrated',2,NULL,'{"kind":"demonstrated","seat":2,"trajectory":{"states":[0],"actions":[0]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('fa917762bf76',16,1.79889967139608216283e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":1,"turn":3,"stopped":false}','0.2.0');
INSERT INTO "events" VALUES('fa917762bf76',17,1.79889967139608216283e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":1,"turn":4,"starts":[0,0,0]}','0.2.0');
INSERT INTO "events" VALUES('fa917762bf76',18,1.79889967139608216283e+09,'demonstrated',0,NULL,'{"kind":"demonstrated","seat":0,"trajectory":{"states":[0],"actions":[3]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('fa917762bf76',19,1.79889967139608216283e+09,'demonstrated',1,NULL,'{"kind":"demonstrated","seat":1,"trajectory":{"states":[0],"actions":[0]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('fa917762bf76',20,1.79889967139608216283e+09,'demonstrated',2,NULL,'{"kind":"demonstrated","seat":2,"trajectory":{"states":[0],"actions":[2]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('fa917762bf76',21,1.79889967139608216283e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":1,"turn":4,"stopped":false}','0.2.0');
INSERT INTO "events" VALUES('fa917762bf76',22,1.79889967139608216283e+09,'round_decided',NULL,NULL,'{"kind":"round_decided","round":1,"outcome":{"recovered_weights":[],"recovered_reward":[],"expected_features":[0.25166666666666665,0.28500000000000003,0.21166666666666667,0.25166666666666665],"robot_trajectory":{"states":[0],"actions":[3]},"returns":[{"demonstration_return":0.9543185020108895,"robot_return":0.253,"normalised_return":0.29764705882352943,"payoff":1.2073185020108896,"recovered_weights":[],"estimates":null},{"demonstration_return":0.808071493995196,"robot_return":0.251,"normalised_return":0.6275,"payoff":1.059071493995196,"recovered_weights":[],"estimates":null},{"demonstration_return":0.8843176813946132,"robot_return":0.26166666666666666,"normalised_return":0.4361111111111111,"payoff":1.14598434806128,"recovered_weights":[],"estimates":null}],"welfare":{"utilitarian":0.7656666666666667,"egalitarian":0.251,"best_utilitarian":0.95},"regret":0.08791394335511982,"stopped_after_turn":null,"given_the_stop":false}}','0.2.0');
INSERT INTO "events" VALUES('fa917762bf76',23,1.79889967139608216283e+09,'ended',NULL,NULL,'{"kind":"ended","status":"finished","reason":""}','0.2.0');
INSERT INTO "events" VALUES('fa0d6b76898e',1,1.79889967224980235104e+09,'opened',NULL,NULL,'{"kind":"opened","turns":{"count":1,"discount":1.0,"stop_probability":0.0},"asking":null}','0.2.0');
INSERT INTO "events" VALUES('fa0d6b76898e',2,1.79889967224980235104e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":1,"turn":1,"starts":[1,0,0]}','0.2.0');
INSERT INTO "events" VALUES('fa0d6b76898e',3,1.79889967229395675652e+09,'demonstrated',0,NULL,'{"kind":"demonstrated","seat":0,"trajectory":{"states":[1,0,1,0,0,1,0,0],"actions":[2,1,2,1,1,2,1,1]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('fa0d6b76898e',4,1.79889967229395675652e+09,'demonstrated',1,NULL,'{"kind":"demonstrated","seat":1,"trajectory":{"states":[0,0,0,0,0,0,1,0],"actions":[0,0,0,0,0,0,2,0]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('fa0d6b76898e',5,1.79889967229395675652e+09,'demonstrated',2,NULL,'{"kind":"demonstrated","seat":2,"trajectory":{"states":[0,0,0,1,0,0,0,0],"actions":[1,1,1,2,0,1,1,1]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('fa0d6b76898e',6,1.79889967229395675652e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":1,"turn":1,"stopped":false}','0.2.0');
INSERT INTO "events" VALUES('fa0d6b76898e',7,1.79889967229395675652e+09,'round_decided',NULL,NULL,'{"kind":"round_decided","round":1,"outcome":{"recovered_weights":[1.0941914599927154,-0.6122838185592837,0.04188376401986484],"recovered_reward":[4.24638966284501,2.5399143842930103,0.8334391057410113,0.41883764019864844,0.0],"expected_features":[27.6790625,10.879687500000001,4.2225],"robot_trajectory":{"states":[0,0,1,0,1,0,0,0],"actions":[1,1,2,1,2,0,1,1]},"returns":[{"demonstration_return":25.0,"robot_return":27.6790625,"normalised_return":0.9596156033824302,"payoff":40.1790625,"recovered_weights":[],"estimates":null},{"demonstration_return":4.2,"robot_return":-5.343875000000001,"normalised_return":0.43114481304866614,"payoff":-3.2438750000000005,"recovered_weights":[],"estimates":null},{"demonstration_return":14.5,"robot_return":9.61703125,"normalised_return":0.9456260681371293,"payoff":16.86703125,"recovered_weights":[],"estimates":null}],"welfare":{"utilitarian":31.95221875,"egalitarian":-5.343875000000001,"best_utilitarian":33.326108608000006},"regret":0.06949361475561189,"stopped_after_turn":null,"given_the_stop":false}}','0.2.0');
INSERT INTO "events" VALUES('fa0d6b76898e',8,1.79889967229395675652e+09,'ended',NULL,NULL,'{"kind":"ended","status":"finished","reason":""}','0.2.0');
INSERT INTO "events" VALUES('7b03c4eff480',1,1.79889967285422778132e+09,'opened',NULL,NULL,'{"kind":"opened","turns":{"count":1,"discount":1.0,"stop_probability":0.0},"asking":{"count":4,"feedback":[{"world":0,"start":null,"paths":[],"share":0.25,"options":[]},{"world":1,"start":null,"paths":[],"share":0.25,"options":[]},{"world":0,"start":null,"paths":[{"states":[1,4,4,4],"actions":[2,2,0]},{"states":[1,0,0,0],"actions":[3,0,0]}],"share":0.25,"options":[]},{"world":0,"start":null,"paths":[{"states":[1,2,5,5],"actions":[4,2,4]},{"states":[1,1,1,4],"actions":[1,1,2]}],"share":0.25,"options":[]}],"adaptive":false}}','0.2.0');
INSERT INTO "events" VALUES('7b03c4eff480',2,1.79889967285422778132e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":1,"turn":1,"starts":[]}','0.2.0');
INSERT INTO "events" VALUES('7b03c4eff480',3,1.79889967299244260784e+09,'asked',0,NULL,'{"kind":"asked","seat":0,"question":{"world":0,"start":null,"paths":[],"share":0.25,"options":[]},"start":1}','0.2.0');
INSERT INTO "events" VALUES('7b03c4eff480',4,1.79889967299244260784e+09,'demonstrated',0,NULL,'{"kind":"demonstrated","seat":0,"trajectory":{"states":[1,0,0,0],"actions":[3,0,0]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('7b03c4eff480',5,1.79889967299244260784e+09,'asked',0,NULL,'{"kind":"asked","seat":0,"question":{"world":1,"start":null,"paths":[],"share":0.25,"options":[]},"start":1}','0.2.0');
INSERT INTO "events" VALUES('7b03c4eff480',6,1.79889967299244260784e+09,'demonstrated',0,NULL,'{"kind":"demonstrated","seat":0,"trajectory":{"states":[1,4,4],"actions":[2,2]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('7b03c4eff480',7,1.79889967299244260784e+09,'asked',0,NULL,'{"kind":"asked","seat":0,"question":{"world":0,"start":null,"paths":[{"states":[1,4,4,4],"actions":[2,2,0]},{"states":[1,0,0,0],"actions":[3,0,0]}],"share":0.25,"options":[]},"start":0}','0.2.0');
INSERT INTO "events" VALUES('7b03c4eff480',8,1.79889967299244260784e+09,'demonstrated',0,NULL,'{"kind":"demonstrated","seat":0,"trajectory":{"states":[0],"actions":[1]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('7b03c4eff480',9,1.79889967299244260784e+09,'asked',0,NULL,'{"kind":"asked","seat":0,"question":{"world":0,"start":null,"paths":[{"states":[1,2,5,5],"actions":[4,2,4]},{"states":[1,1,1,4],"actions":[1,1,2]}],"share":0.25,"options":[]},"start":0}','0.2.0');
INSERT INTO "events" VALUES('7b03c4eff480',10,1.79889967299244260784e+09,'demonstrated',0,NULL,'{"kind":"demonstrated","seat":0,"trajectory":{"states":[0],"actions":[0]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('7b03c4eff480',11,1.79889967299244260784e+09,'submitted',0,NULL,'{"kind":"submitted","seat":0}','0.2.0');
INSERT INTO "events" VALUES('7b03c4eff480',12,1.79889967299244260784e+09,'asked',1,NULL,'{"kind":"asked","seat":1,"question":{"world":0,"start":null,"paths":[],"share":0.25,"options":[]},"start":1}','0.2.0');
INSERT INTO "events" VALUES('7b03c4eff480',13,1.79889967299244260784e+09,'demonstrated',1,NULL,'{"kind":"demonstrated","seat":1,"trajectory":{"states":[1,2,5,5],"actions":[4,2,0]},"by":"best-response"}','0.2.0');
INSERT INTO "events" VALUES('7b03c4eff480',14,1.79889967299244260784e+09,'asked',1,NULL,'{"kind":"asked","seat":1,"question":{"world":1,"start":null,"paths":[],"share":0.25,"options":[]},"start":1}','0.2.0');
INSERT INTO "events" VALUES('7b03c4eff480',15,1.79889967299244260784e+09,'demonstrated',1,NULL,'{"kind":"demonstrated","seat":1,"trajectory":{"states":[1,0,0],"actions":[3,0]},"by":"best-response"}','0.2.0');
INSERT INTO "events" VALUES('7b03c4eff480',16,1.79889967299244260784e+09,'asked',1,NULL,'{"kind":"asked","seat":1,"question":{"world":0,"start":null,"paths":[{"states":[1,4,4,4],"actions":[2,2,0]},{"states":[1,0,0,0],"actions":[3,0,0]}],"share":0.25,"options":[]},"start":0}','0.2.0');
INSERT INTO "events" VALUES('7b03c4eff480',17,1.79889967299244260784e+09,'demonstrated',1,NULL,'{"kind":"demonstrated","seat":1,"trajectory":{"states":[0],"actions":[1]},"by":"best-response"}','0.2.0');
INSERT INTO "events" VALUES('7b03c4eff480',18,1.79889967299244260784e+09,'asked',1,NULL,'{"kind":"asked","seat":1,"question":{"world":0,"start":null,"paths":[{"states":[1,2,5,5],"actions":[4,2,4]},{"states":[1,1,1,4],"actions":[1,1,2]}],"share":0.25,"options":[]},"start":0}','0.2.0');
INSERT INTO "events" VALUES('7b03c4eff480',19,1.79889967299244260784e+09,'demonstrated',1,NULL,'{"kind":"demonstrated","seat":1,"trajectory":{"states":[0],"actions":[0]},"by":"best-response"}','0.2.0');
INSERT INTO "events" VALUES('7b03c4eff480',20,1.79889967299244260784e+09,'submitted',1,NULL,'{"kind":"submitted","seat":1}','0.2.0');
INSERT INTO "events" VALUES('7b03c4eff480',21,1.79889967299244260784e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":1,"turn":1,"stopped":false}','0.2.0');
INSERT INTO "events" VALUES('7b03c4eff480',22,1.79889967299244260784e+09,'round_decided',NULL,NULL,'{"kind":"round_decided","round":1,"outcome":{"recovered_weights":[0.7417206228488747,0.6086471374921217,0.861684679466029],"recovered_reward":[3.193701175890209,0.0,0.0,0.0,3.0868465480126535,0.0,0.0,0.0,0.0,0.0,3.429346714791269,0.0,0.0,0.0,2.700735520681993],"expected_features":[5.0,15.0,5.0],"robot_trajectory":{"states":[6,5,10,10,10,10,10],"actions":[3,2,0,0,2,2]},"returns":[{"demonstration_return":17.0,"robot_return":25.0,"normalised_return":0.7142857142857143,"payoff":29.25,"recovered_weights":[],"estimates":null},{"demonstration_return":16.575,"robot_return":37.5,"normalised_return":1.0,"payoff":41.64375,"recovered_weights":[],"estimates":null}],"welfare":{"utilitarian":62.5,"egalitarian":25.0,"best_utilitarian":62.50000000000001},"regret":0.0,"stopped_after_turn":null,"given_the_stop":false}}','0.2.0');
INSERT INTO "events" VALUES('7b03c4eff480',23,1.79889967299244260784e+09,'ended',NULL,NULL,'{"kind":"ended","status":"finished","reason":""}','0.2.0');
INSERT INTO "events" VALUES('de2dce8e785a',1,1.79889967378308486935e+09,'opened',NULL,NULL,'{"kind":"opened","turns":{"count":1,"discount":1.0,"stop_probability":0.0},"asking":{"count":1,"feedback":[{"world":0,"start":null,"paths":[],"share":1.0,"options":[]}],"adaptive":false}}','0.2.0');
INSERT INTO "events" VALUES('de2dce8e785a',2,1.79889967378308486935e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":1,"turn":1,"starts":[]}','0.2.0');
INSERT INTO "events" VALUES('de2dce8e785a',3,1.79889967386205053331e+09,'recorded',0,NULL,'{"kind":"recorded","seat":0,"answers":[{"states":[0,1,2,3],"actions":[4,4,4],"question":{"world":0,"start":null,"paths":[],"share":0.5,"options":[]}},{"states":[1,2,3],"actions":[4,4],"question":{"world":0,"start":1,"paths":[],"share":0.5,"options":[]}}]}','0.2.0');
INSERT INTO "events" VALUES('de2dce8e785a',4,1.79889967386205053331e+09,'recorded',1,NULL,'{"kind":"recorded","seat":1,"answers":[{"states":[0,1,0],"actions":[4,3],"question":{"world":0,"start":null,"paths":[],"share":1.0,"options":[]}}]}','0.2.0');
INSERT INTO "events" VALUES('de2dce8e785a',5,1.79889967386205053331e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":1,"turn":1,"stopped":false}','0.2.0');
INSERT INTO "events" VALUES('de2dce8e785a',6,1.79889967386205053331e+09,'round_decided',NULL,NULL,'{"kind":"round_decided","round":1,"outcome":{"recovered_weights":[-3.1354740781516712,-4.667233052313724],"recovered_reward":[-3.1354740781516712,-3.1354740781516712,-3.1354740781516712,-4.667233052313724,0.0],"expected_features":[3.0,1.0],"robot_trajectory":{"states":[0,1,2,3],"actions":[4,4,4]},"returns":[{"demonstration_return":null,"robot_return":null,"normalised_return":null,"payoff":null,"recovered_weights":[],"estimates":{"answers":2,"unfinished_paths":0,"weights":[-4.15165242822074,0.3258924597366793],"weights_low":[-11.773749708363427,-53.7893356033632],"weights_high":[3.470444851921947,54.441120522836556],"undetermined":[],"rationality":null,"optimal_share":null}},{"demonstration_return":null,"robot_return":null,"normalised_return":null,"payoff":null,"recovered_weights":[],"estimates":{"answers":1,"unfinished_paths":1,"weights":[0.3989596789487336,-2.2097299539940543],"weights_low":[-17.576214119131848,-42.25089205795348],"weights_high":[18.374133477029318,37.831432149965366],"undetermined":[],"rationality":null,"optimal_share":null}}],"welfare":null,"regret":null,"stopped_after_turn":null,"given_the_stop":false}}','0.2.0');
INSERT INTO "events" VALUES('de2dce8e785a',7,1.79889967386205053331e+09,'ended',NULL,NULL,'{"kind":"ended","status":"finished","reason":""}','0.2.0');
INSERT INTO "events" VALUES('f1f4e0d809e9',1,1.79889967408208227162e+09,'opened',NULL,NULL,'{"kind":"opened","turns":{"count":1,"discount":1.0,"stop_probability":0.0},"asking":null}','0.2.0');
INSERT INTO "events" VALUES('f1f4e0d809e9',2,1.79889967408208227162e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":1,"turn":1,"starts":[14,14,14]}','0.2.0');
INSERT INTO "events" VALUES('f1f4e0d809e9',3,1.79889967409020924563e+09,'moved',0,'0:f718ebbad92ec1eea78328bc9f91d8a4','{"kind":"moved","seat":0,"action":1,"state":8,"by":"sample"}','0.2.0');
INSERT INTO "events" VALUES('474eeefb3db7',1,1.79889968082499694819e+09,'opened',NULL,NULL,'{"kind":"opened","turns":{"count":1,"discount":1.0,"stop_probability":0.0},"asking":null}','0.2.0');
INSERT INTO "events" VALUES('474eeefb3db7',2,1.79889968082499694819e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":1,"turn":1,"starts":[12,12,12]}','0.2.0');
INSERT INTO "events" VALUES('c8b545873d09',1,1.79889968084049224855e+09,'opened',NULL,NULL,'{"kind":"opened","turns":{"count":1,"discount":1.0,"stop_probability":0.0},"asking":null}','0.2.0');
INSERT INTO "events" VALUES('c8b545873d09',2,1.79889968084049224855e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":1,"turn":1,"starts":[12,12,12]}','0.2.0');
INSERT INTO "events" VALUES('474eeefb3db7',3,1.7988996808498373031e+09,'demonstrated',1,NULL,'{"kind":"demonstrated","seat":1,"trajectory":{"states":[12,17,18,23,23,23,23],"actions":[2,4,2,0,0,0]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('474eeefb3db7',4,1.7988996808498373031e+09,'demonstrated',2,NULL,'{"kind":"demonstrated","seat":2,"trajectory":{"states":[12,17,16,15,15,15,15],"actions":[2,3,3,3,0,0]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('c8b545873d09',3,1.7988996808638720512e+09,'demonstrated',1,NULL,'{"kind":"demonstrated","seat":1,"trajectory":{"states":[12,13,18,23,18,18,23],"actions":[4,2,2,1,0,2]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('c8b545873d09',4,1.7988996808638720512e+09,'demonstrated',2,NULL,'{"kind":"demonstrated","seat":2,"trajectory":{"states":[12,17,18,23,23,23,23],"actions":[2,4,2,0,2,0]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('f69f87ce6b4d',1,1.79889968086813807485e+09,'opened',NULL,NULL,'{"kind":"opened","turns":{"count":1,"discount":1.0,"stop_probability":0.0},"asking":null}','0.2.0');
INSERT INTO "events" VALUES('f69f87ce6b4d',2,1.79889968086813807485e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":1,"turn":1,"starts":[12,12,12]}','0.2.0');
INSERT INTO "events" VALUES('474eeefb3db7',5,1.79889968086927747731e+09,'joined',0,NULL,'{"kind":"joined","seat":0}','0.2.0');
INSERT INTO "events" VALUES('f69f87ce6b4d',3,1.79889968089313888547e+09,'demonstrated',1,NULL,'{"kind":"demonstrated","seat":1,"trajectory":{"states":[12,7,8,9,9,9,9],"actions":[1,4,4,4,4,4]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('f69f87ce6b4d',4,1.79889968089313888547e+09,'demonstrated',2,NULL,'{"kind":"demonstrated","seat":2,"trajectory":{"states":[12,7,6,1,1,1,1],"actions":[1,3,1,1,0,0]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('c8b545873d09',5,1.79889968089486813546e+09,'joined',0,NULL,'{"kind":"joined","seat":0}','0.2.0');
INSERT INTO "events" VALUES('f69f87ce6b4d',5,1.79889968091370940203e+09,'joined',0,NULL,'{"kind":"joined","seat":0}','0.2.0');
INSERT INTO "events" VALUES('474eeefb3db7',6,1.79889968093263077734e+09,'demonstrated',0,'0:dae82060cfb92bbf49c88e7d7ed3c1bc','{"kind":"demonstrated","seat":0,"trajectory":{"states":[12,11,6,6,1,1,1],"actions":[3,1,0,1,1,0]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('c8b545873d09',6,1.79889968094265985483e+09,'demonstrated',0,'0:e8167f4860cadc2b7eff408d3625afb0','{"kind":"demonstrated","seat":0,"trajectory":{"states":[12,13,8,9,9,9,9],"actions":[4,1,4,4,0,0]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('474eeefb3db7',7,1.79889968095291924478e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":1,"turn":1,"stopped":false}','0.2.0');
INSERT INTO "events" VALUES('474eeefb3db7',8,1.79889968095291924478e+09,'round_decided',NULL,NULL,'{"kind":"round_decided","round":1,"outcome":{"recovered_weights":[1.0194579401400725,0.27717660276539413,1.215657107137897],"recovered_reward":[0.27717660276539413,3.066644855574152,0.0,0.0,0.0,0.0,3.066644855574152,0.0,0.0,3.924147924179085,0.0,0.0,0.0,0.0,0.0,3.924147924179085,0.0,0.0,3.0583738204202175,0.0,0.0,0.0,0.0,3.0583738204202175,0.27717660276539413],"expected_features":[0.0,4.0,12.0],"robot_trajectory":{"states":[12,11,10,15,15,15,15],"actions":[3,3,2,0,3,0]},"returns":[{"demonstration_return":45.0,"robot_return":20.0,"normalised_return":0.4444444444444444,"payoff":20.0,"recovered_weights":[],"estimates":null},{"demonstration_return":30.0,"robot_return":8.0,"normalised_return":0.3333333333333333,"payoff":8.0,"recovered_weights":[],"estimates":null},{"demonstration_return":28.0,"robot_return":28.0,"normalised_return":1.0,"payoff":28.0,"recovered_weights":[],"estimates":null}],"welfare":{"utilitarian":56.0,"egalitarian":8.0,"best_utilitarian":70.0},"regret":0.06866281866281865,"stopped_after_turn":null,"given_the_stop":false}}','0.2.0');
INSERT INTO "events" VALUES('474eeefb3db7',9,1.79889968095291924478e+09,'ended',NULL,NULL,'{"kind":"ended","status":"finished","reason":""}','0.2.0');
INSERT INTO "events" VALUES('f69f87ce6b4d',6,1.79889968096677350991e+09,'demonstrated',0,'0:af0b63a796ad1a86cfe03a589a921e48','{"kind":"demonstrated","seat":0,"trajectory":{"states":[12,11,6,6,1,6,1],"actions":[3,1,0,1,2,1]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('c8b545873d09',7,1.79889968096698641773e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":1,"turn":1,"stopped":false}','0.2.0');
INSERT INTO "events" VALUES('c8b545873d09',8,1.79889968096698641773e+09,'round_decided',NULL,NULL,'{"kind":"round_decided","round":1,"outcome":{"recovered_weights":[1.0340131981515825,-0.07955831406111019,1.2906703954989802],"recovered_reward":[-0.07955831406111019,2.0860086514672322,0.0,0.0,0.0,0.0,2.0860086514672322,0.0,0.0,3.7924528724358306,0.0,0.0,0.0,0.0,0.0,3.7924528724358306,0.0,0.0,3.1020395944547476,0.0,0.0,0.0,0.0,3.1020395944547476,-0.07955831406111019],"expected_features":[15.0,0.0,0.0],"robot_trajectory":{"states":[12,13,18,18,18,23,23],"actions":[4,2,0,0,2,2]},"returns":[{"demonstration_return":28.0,"robot_return":0.0,"normalised_return":0.0,"payoff":0.0,"recovered_weights":[],"estimates":null},{"demonstration_return":30.0,"robot_return":30.0,"normalised_return":1.0,"payoff":30.0,"recovered_weights":[],"estimates":null},{"demonstration_return":30.0,"robot_return":30.0,"normalised_return":1.0,"payoff":30.0,"recovered_weights":[],"estimates":null}],"welfare":{"utilitarian":60.0,"egalitarian":0.0,"best_utilitarian":60.0},"regret":0.0,"stopped_after_turn":null,"given_the_stop":false}}','0.2.0');
INSERT INTO "events" VALUES('c8b545873d09',9,1.79889968096698641773e+09,'ended',NULL,NULL,'{"kind":"ended","status":"finished","reason":""}','0.2.0');
INSERT INTO "events" VALUES('f69f87ce6b4d',7,1.79889968099464201932e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":1,"turn":1,"stopped":false}','0.2.0');
INSERT INTO "events" VALUES('f69f87ce6b4d',8,1.79889968099464201932e+09,'round_decided',NULL,NULL,'{"kind":"round_decided","round":1,"outcome":{"recovered_weights":[0.1980091476712965,0.7109352738741049,1.2119102097094228],"recovered_reward":[0.7109352738741049,3.542725179003034,0.0,0.0,0.0,0.0,3.542725179003034,0.0,0.0,4.346665903002373,0.0,0.0,0.0,0.0,0.0,4.346665903002373,0.0,0.0,0.5940274430138894,0.0,0.0,0.0,0.0,0.5940274430138894,0.7109352738741049],"expected_features":[5.0,15.0,5.0],"robot_trajectory":{"states":[12,7,6,6,1,1,1],"actions":[1,3,0,1,1,1]},"returns":[{"demonstration_return":45.0,"robot_return":45.0,"normalised_return":1.0,"payoff":45.0,"recovered_weights":[],"estimates":null},{"demonstration_return":28.0,"robot_return":25.0,"normalised_return":0.8928571428571429,"payoff":25.0,"recovered_weights":[],"estimates":null},{"demonstration_return":30.0,"robot_return":30.0,"normalised_return":1.0,"payoff":30.0,"recovered_weights":[],"estimates":null}],"welfare":{"utilitarian":100.0,"egalitarian":25.0,"best_utilitarian":100.0},"regret":0.0,"stopped_after_turn":null,"given_the_stop":false}}','0.2.0');
INSERT INTO "events" VALUES('f69f87ce6b4d',9,1.79889968099464201932e+09,'ended',NULL,NULL,'{"kind":"ended","status":"finished","reason":""}','0.2.0');
INSERT INTO "events" VALUES('e76424647ef3',1,1.79889968104454636569e+09,'opened',NULL,NULL,'{"kind":"opened","turns":{"count":1,"discount":1.0,"stop_probability":0.0},"asking":null}','0.2.0');
INSERT INTO "events" VALUES('e76424647ef3',2,1.79889968104454636569e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":1,"turn":1,"starts":[12,12,12]}','0.2.0');
INSERT INTO "events" VALUES('e76424647ef3',3,1.79889968106354355805e+09,'joined',2,NULL,'{"kind":"joined","seat":2}','0.2.0');
INSERT INTO "events" VALUES('e76424647ef3',4,1.79889968106726431842e+09,'joined',1,NULL,'{"kind":"joined","seat":1}','0.2.0');
INSERT INTO "events" VALUES('e76424647ef3',5,1798899681.08296,'joined',0,NULL,'{"kind":"joined","seat":0}','0.2.0');
INSERT INTO "events" VALUES('e76424647ef3',6,1.79889968109053206444e+09,'demonstrated',2,'2:0da0711cf1669004499e0b1992bff5dc','{"kind":"demonstrated","seat":2,"trajectory":{"states":[12,13,8,9,9,9,9],"actions":[4,1,4,4,0,4]},"by":"noisy"}','0.2.0');
INSERT INTO "events" VALUES('e76424647ef3',7,1.79889968111849832535e+09,'demonstrated',1,'1:1c57a77c9b49e19b146ed86c480b49ca','{"kind":"demonstrated","seat":1,"trajectory":{"states":[12,13,18,18,23,18,18],"actions":[4,2,0,2,1,0]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('e76424647ef3',8,1.7988996811214811802e+09,'demonstrated',0,'0:b5522f3b03a7fa7f61742f6b5516c1a8','{"kind":"demonstrated","seat":0,"trajectory":{"states":[12,13,18,23,18,18,18],"actions":[4,2,2,1,0,0]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('e76424647ef3',9,1.79889968113668417934e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":1,"turn":1,"stopped":false}','0.2.0');
INSERT INTO "events" VALUES('e76424647ef3',10,1.79889968113668417934e+09,'round_decided',NULL,NULL,'{"kind":"round_decided","round":1,"outcome":{"recovered_weights":[0.06592311142806036,-0.00273168808865141,-0.000018881352040740046],"recovered_reward":[-0.00273168808865141,0.05770916581006538,0.0,0.0,0.0,0.0,0.05770916581006538,0.0,0.0,-0.00278833214477363,0.0,0.0,0.0,0.0,0.0,-0.00278833214477363,0.0,0.0,0.1977693342841811,0.0,0.0,0.0,0.0,0.1977693342841811,-0.00273168808865141],"expected_features":[15.0,0.0,0.0],"robot_trajectory":{"states":[12,13,18,23,23,18,23],"actions":[4,2,2,0,1,2]},"returns":[{"demonstration_return":30.0,"robot_return":30.0,"normalised_return":1.0,"payoff":60.0,"recovered_weights":[0.06592311142806036,-0.00273168808865141,-0.000018881352040740046],"estimates":null},{"demonstration_return":30.0,"robot_return":30.0,"normalised_return":1.0,"payoff":60.0,"recovered_weights":[0.06592311142806036,-0.00273168808865141,-0.000018881352040740046],"estimates":null},{"demonstration_return":28.0,"robot_return":0.0,"normalised_return":0.0,"payoff":28.0,"recovered_weights":[-0.0016548508164618517,0.012145112664490355,0.07721639892459257],"estimates":null}],"welfare":{"utilitarian":60.0,"egalitarian":0.0,"best_utilitarian":60.0},"regret":0.0,"stopped_after_turn":null,"given_the_stop":false}}','0.2.0');
INSERT INTO "events" VALUES('e76424647ef3',11,1.79889968113668417934e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":2,"turn":1,"starts":[12,12,12]}','0.2.0');
INSERT INTO "events" VALUES('e76424647ef3',12,1.79889968114235186571e+09,'demonstrated',2,'2:d08070abb69842a590516c6c5a736a6f','{"kind":"demonstrated","seat":2,"trajectory":{"states":[12,13,8,9,9,9,9],"actions":[4,1,4,4,0,4]},"by":"noisy"}','0.2.0');
INSERT INTO "events" VALUES('e76424647ef3',13,1.79889968114546418189e+09,'demonstrated',1,'1:83c443a30a1a6f6e4ae0a47b0d8c5a16','{"kind":"demonstrated","seat":1,"trajectory":{"states":[12,17,18,23,23,23,23],"actions":[2,4,2,2,0,0]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('e76424647ef3',14,1.79889968115337753294e+09,'demonstrated',0,'0:ad3826d84e835db7f9378ece437c797e','{"kind":"demonstrated","seat":0,"trajectory":{"states":[12,13,18,18,23,23,23],"actions":[4,2,0,2,2,2]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('e76424647ef3',15,1.79889968116993737221e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":2,"turn":1,"stopped":false}','0.2.0');
INSERT INTO "events" VALUES('e76424647ef3',16,1.79889968116993737221e+09,'round_decided',NULL,NULL,'{"kind":"round_decided","round":2,"outcome":{"recovered_weights":[0.06592311142806036,-0.00273168808865141,-0.000018881352040740046],"recovered_reward":[-0.00273168808865141,0.05770916581006538,0.0,0.0,0.0,0.0,0.05770916581006538,0.0,0.0,-0.00278833214477363,0.0,0.0,0.0,0.0,0.0,-0.00278833214477363,0.0,0.0,0.1977693342841811,0.0,0.0,0.0,0.0,0.1977693342841811,-0.00273168808865141],"expected_features":[15.0,0.0,0.0],"robot_trajectory":{"states":[12,13,18,18,18,23,23],"actions":[4,2,0,0,2,0]},"returns":[{"demonstration_return":30.0,"robot_return":30.0,"normalised_return":1.0,"payoff":60.0,"recovered_weights":[0.06592311142806036,-0.00273168808865141,-0.000018881352040740046],"estimates":null},{"demonstration_return":30.0,"robot_return":30.0,"normalised_return":1.0,"payoff":60.0,"recovered_weights":[0.06592311142806036,-0.00273168808865141,-0.000018881352040740046],"estimates":null},{"demonstration_return":28.0,"robot_return":0.0,"normalised_return":0.0,"payoff":28.0,"recovered_weights":[-0.0016548508164618517,0.012145112664490355,0.07721639892459257],"estimates":null}],"welfare":{"utilitarian":60.0,"egalitarian":0.0,"best_utilitarian":60.0},"regret":0.0,"stopped_after_turn":null,"given_the_stop":false}}','0.2.0');
INSERT INTO "events" VALUES('e76424647ef3',17,1.79889968116993737221e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":3,"turn":1,"starts":[12,12,12]}','0.2.0');
INSERT INTO "events" VALUES('e76424647ef3',18,1.79889968117771887777e+09,'demonstrated',2,'2:334e2c7022550716057e6e130e4e20d1','{"kind":"demonstrated","seat":2,"trajectory":{"states":[12,11,10,15,15,15,15],"actions":[3,3,2,0,3,3]},"by":"noisy"}','0.2.0');
INSERT INTO "events" VALUES('e76424647ef3',19,1.79889968118442320822e+09,'demonstrated',0,'0:a97d68c051e83ab3a4c4b14d28c9d46b','{"kind":"demonstrated","seat":0,"trajectory":{"states":[12,17,18,23,23,23,18],"actions":[2,4,2,2,2,1]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('e76424647ef3',20,1.79889968118697428705e+09,'demonstrated',1,'1:b83331eddc076c6c53219e9144554103','{"kind":"demonstrated","seat":1,"trajectory":{"states":[12,13,18,18,23,23,18],"actions":[4,2,0,2,2,1]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('e76424647ef3',21,1.79889968120183157919e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":3,"turn":1,"stopped":false}','0.2.0');
INSERT INTO "events" VALUES('e76424647ef3',22,1.79889968120183157919e+09,'round_decided',NULL,NULL,'{"kind":"round_decided","round":3,"outcome":{"recovered_weights":[0.06592311142806036,-0.00273168808865141,-0.000018881352040740046],"recovered_reward":[-0.00273168808865141,0.05770916581006538,0.0,0.0,0.0,0.0,0.05770916581006538,0.0,0.0,-0.00278833214477363,0.0,0.0,0.0,0.0,0.0,-0.00278833214477363,0.0,0.0,0.1977693342841811,0.0,0.0,0.0,0.0,0.1977693342841811,-0.00273168808865141],"expected_features":[15.0,0.0,0.0],"robot_trajectory":{"states":[12,13,18,23,18,23,18],"actions":[4,2,2,1,2,1]},"returns":[{"demonstration_return":30.0,"robot_return":30.0,"normalised_return":1.0,"payoff":60.0,"recovered_weights":[0.06592311142806036,-0.00273168808865141,-0.000018881352040740046],"estimates":null},{"demonstration_return":30.0,"robot_return":30.0,"normalised_return":1.0,"payoff":60.0,"recovered_weights":[0.06592311142806036,-0.00273168808865141,-0.000018881352040740046],"estimates":null},{"demonstration_return":28.0,"robot_return":0.0,"normalised_return":0.0,"payoff":28.0,"recovered_weights":[-0.0016548508164618517,0.012145112664490355,0.07721639892459257],"estimates":null}],"welfare":{"utilitarian":60.0,"egalitarian":0.0,"best_utilitarian":60.0},"regret":0.0,"stopped_after_turn":null,"given_the_stop":false}}','0.2.0');
INSERT INTO "events" VALUES('e76424647ef3',23,1.79889968120183157919e+09,'ended',NULL,NULL,'{"kind":"ended","status":"finished","reason":""}','0.2.0');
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
INSERT INTO "sessions" VALUES(1,'617cc06e21e1','api:40c1b3322bd8db7928b02afa740d56be',1.79889967076700639722e+09,'0.2.0','',NULL,1,'garden','maxent(l2=0.1, robot=optimal)',2,1,1,'finished','It makes one guess at what the whole group likes, and acts on that guess.','{"name":"garden","beta":0.0,"order":"sequential","rounds":1,"until_settled":false,"time_limit":null,"arrival_limit":600.0,"on_timeout":"bot","preview":false,"world":{"kind":"grid","map":"cd....\n.d....\n...bb.\na.....\n......","terrain":{".":[0.0,0.0,0.0],"a":[0.0,1.0,3.0],"b":[2.0,2.0,0.0],"c":[0.0,1.0,0.0],"d":[1.0,3.0,1.0]},"features":["fruit","flowers","shade"],"start":[4,0],"horizon":10,"slip":0.0,"terminal":[]},"other_worlds":[],"robot_world":null,"feedback":{"demonstrations":1,"comparisons":0},"mechanism":{"name":"maxent","parameters":{"l2":0.1,"robot":"optimal"}},"principals":[{"name":"h1","player":{"name":"honest","parameters":{}},"weights":[0.0,1.0,2.0],"actions":[],"states":[],"paths":[],"choices":[]},{"name":"h2","player":{"name":"best-response","parameters":{}},"weights":[2.0,2.0,1.0],"actions":[],"states":[],"paths":[],"choices":[]}]}');
INSERT INTO "sessions" VALUES(2,'fa917762bf76','api:4f3a5a52f1a79259cc69a1c4f5fa6115',1.79889967137617111207e+09,'0.2.0','',NULL,1,'arms','harmonic(discount=0.9)',3,1,1,'finished','It holds a lottery. Picking an option for the first time buys it a whole ticket in turn 1, half of one in turn 2, a third in turn 3, and so on.','{"name":"arms","beta":1.0,"order":"simultaneous","rounds":1,"until_settled":false,"time_limit":null,"arrival_limit":600.0,"on_timeout":"bot","preview":false,"world":{"kind":"choice","options":["red","green","blue","gold"],"features":[],"values":[]},"other_worlds":[],"robot_world":null,"feedback":{"demonstrations":1,"comparisons":0},"mechanism":{"name":"harmonic","parameters":{"discount":0.9}},"principals":[{"name":"ada","player":{"name":"honest","parameters":{}},"weights":[0.85,0.1,0.05,0.0],"actions":[],"states":[],"paths":[],"choices":[]},{"name":"ben","player":{"name":"honest","parameters":{}},"weights":[0.0,0.4,0.35,0.25],"actions":[],"states":[],"paths":[],"choices":[]},{"name":"cleo","player":{"name":"honest","parameters":{}},"weights":[0.1,0.3,0.0,0.6],"actions":[],"states":[],"paths":[],"choices":[]}]}');
INSERT INTO "sessions" VALUES(3,'fa0d6b76898e','api:85ece7b7c4e3285a736e426b083a5c54',1.79889967224980235104e+09,'0.2.0','',NULL,1,'workshop','maxent',3,1,1,'finished','It makes one guess at what the whole group likes, and acts on that guess.','{"name":"workshop","beta":0.5,"order":"simultaneous","rounds":1,"until_settled":false,"time_limit":null,"arrival_limit":600.0,"on_timeout":"bot","preview":false,"world":{"kind":"table","horizon":8,"n_states":4,"state_names":["new","worn","failing","scrapped"],"actions":["run","push","repair"],"features":["output","noise","cost"],"start_states":[0,1],"start_probabilities":[0.7,0.3],"terminal":[3],"transitions":{"state":[0,0,0,0,0,1,1,1,1,1,2,2,2,2],"action":[0,0,1,1,2,0,0,1,1,2,0,0,1,2],"next_state":[0,1,0,1,0,1,2,1,2,0,2,3,3,1],"probability":[0.8,0.2,0.5,0.5,1.0,0.7,0.3,0.2,0.8,1.0,0.7,0.3,1.0,1.0]},"feature_values":{"state":[0,0,0,0,1,1,1,1,1,2,2,2,2,2,3,3,3],"action":[0,1,1,2,0,0,1,1,2,0,0,1,1,2,0,1,2],"feature":[0,0,1,2,0,1,0,1,2,0,1,0,1,2,2,2,2],"value":[3.0,5.0,2.0,1.0,2.0,1.0,4.0,3.0,2.0,1.0,2.0,3.0,4.0,3.0,10.0,10.0,10.0]},"map":""},"other_worlds":[],"robot_world":null,"feedback":{"demonstrations":1,"comparisons":0},"mechanism":{"name":"maxent","parameters":{}},"principals":[{"name":"sales","player":{"name":"honest","parameters":{}},"weights":[1.0,0.0,0.0],"actions":[],"states":[],"paths":[],"choices":[]},{"name":"neighbour","player":{"name":"honest","parameters":{}},"weights":[0.2,-1.0,0.0],"actions":[],"states":[],"paths":[],"choices":[]},{"name":"owner","player":{"name":"honest","parameters":{}},"weights":[0.5,0.0,-1.0],"actions":[],"states":[],"paths":[],"choices":[]}]}');
INSERT INTO "sessions" VALUES(4,'7b03c4eff480','api:7eee371e494937f82b3793b194b3fcb9',1.79889967285422778132e+09,'0.2.0','',NULL,1,'two-maps','maxent(l2=0.1, robot=optimal)',2,1,1,'finished','It makes one guess at what the whole group likes, and acts on that guess.','{"name":"two-maps","beta":0.25,"order":"sequential","rounds":1,"until_settled":false,"time_limit":null,"arrival_limit":600.0,"on_timeout":"bot","preview":false,"world":{"kind":"grid","map":"a.b\nc.d","terrain":{".":[0.0,0.0,0.0],"a":[0.0,1.0,3.0],"b":[2.0,2.0,0.0],"c":[0.0,1.0,0.0],"d":[1.0,3.0,1.0],"e":[3.0,0.0,1.0]},"features":["fruit","flowers","shade"],"start":[0,1],"horizon":4,"slip":0.0,"terminal":[]},"other_worlds":[{"name":"pond","world":{"kind":"grid","map":"e.c\n.ad","terrain":{".":[0.0,0.0,0.0],"a":[0.0,1.0,3.0],"b":[2.0,2.0,0.0],"c":[0.0,1.0,0.0],"d":[1.0,3.0,1.0],"e":[3.0,0.0,1.0]},"features":["fruit","flowers","shade"],"start":[0,1],"horizon":3,"slip":0.0,"terminal":[]}}],"robot_world":{"kind":"grid","map":"a...e\n..#..\nd...b","terrain":{".":[0.0,0.0,0.0],"a":[0.0,1.0,3.0],"b":[2.0,2.0,0.0],"c":[0.0,1.0,0.0],"d":[1.0,3.0,1.0],"e":[3.0,0.0,1.0]},"features":["fruit","flowers","shade"],"start":[1,1],"horizon":7,"slip":0.0,"terminal":[]},"feedback":{"demonstrations":1,"comparisons":2},"mechanism":{"name":"maxent","parameters":{"l2":0.1,"robot":"optimal"}},"principals":[{"name":"h1","player":{"name":"honest","parameters":{}},"weights":[0.0,1.0,2.0],"actions":[],"states":[],"paths":[],"choices":[]},{"name":"h2","player":{"name":"best-response","parameters":{}},"weights":[2.0,1.7,0.4],"actions":[],"states":[],"paths":[],"choices":[]}]}');
INSERT INTO "sessions" VALUES(5,'de2dce8e785a','api:1e75b18dc2774eb959decbdc8bfcf77a',1.79889967378308486935e+09,'0.2.0','',NULL,1,'walks','maxent',2,1,1,'finished','It makes one guess at what the whole group likes, and acts on that guess.','{"name":"walks","beta":0.0,"order":"simultaneous","rounds":1,"until_settled":false,"time_limit":null,"arrival_limit":600.0,"on_timeout":"bot","preview":false,"world":{"kind":"grid","map":"...g","terrain":{".":[1.0,0.0],"g":[0.0,1.0]},"features":["step","goal"],"start":[0,0],"horizon":6,"slip":0.0,"terminal":["g"]},"other_worlds":[],"robot_world":null,"feedback":{"demonstrations":1,"comparisons":0},"mechanism":{"name":"maxent","parameters":{}},"principals":[{"name":"ada","player":{"name":"recorded","parameters":{}},"weights":[],"actions":[],"states":[],"paths":[{"world":0,"actions":[],"states":[0,1,2,3]},{"world":0,"actions":[],"states":[1,2,3]}],"choices":[]},{"name":"bo","player":{"name":"recorded","parameters":{}},"weights":[],"actions":[],"states":[0,1,0],"paths":[],"choices":[]}]}');
INSERT INTO "sessions" VALUES(6,'f1f4e0d809e9','api:f24af22c7ea157ed702386edb8750655',1.79889967408208227162e+09,'0.2.0','',2731274749830908586,1,'slippery','maxent(l2=0.1, robot=soft)',3,1,0,'open','It makes one guess at what the whole group likes, and acts on that guess.','{"name":"slippery","beta":1.0,"order":"sequential","rounds":1,"until_settled":false,"time_limit":null,"arrival_limit":600.0,"on_timeout":"bot","preview":false,"world":{"kind":"grid","map":"cd.#..\n.d.#.a\n...bb.\na#....\n......","terrain":{".":[0.0,0.0,0.0],"a":[0.0,1.0,3.0],"b":[2.0,2.0,0.0],"c":[0.0,1.0,0.0],"d":[1.0,3.0,1.0]},"features":["fruit","flowers","shade"],"start":[2,2],"horizon":8,"slip":0.2,"terminal":[]},"other_worlds":[],"robot_world":null,"feedback":{"demonstrations":1,"comparisons":0},"mechanism":{"name":"maxent","parameters":{"l2":0.1,"robot":"soft"}},"principals":[{"name":"h1","player":{"name":"human","parameters":{}},"weights":[1.0,0.0,-1.0],"actions":[],"states":[],"paths":[],"choices":[]},{"name":"h2","player":{"name":"human","parameters":{}},"weights":[0.0,1.0,2.0],"actions":[],"states":[],"paths":[],"choices":[]},{"name":"h3","player":{"name":"human","parameters":{}},"weights":[2.0,-1.0,0.0],"actions":[],"states":[],"paths":[],"choices":[]}]}');
INSERT INTO "sessions" VALUES(7,'474eeefb3db7','study:e854293b20fe:practice:2',1.79889968082499694819e+09,'0.2.0','rehearsal:e854293b20fe',NULL,4285788314457123865,'Practice','maxent',3,1,1,'finished','It makes one guess at what the whole group likes, and acts on that guess.','{"name":"Practice","beta":0.0,"order":"simultaneous","rounds":1,"until_settled":false,"time_limit":7200.0,"arrival_limit":60.0,"on_timeout":"end","preview":false,"world":{"kind":"grid","map":"cd...\n.d..a\n.....\na..b.\n...bc","terrain":{".":[0.0,0.0,0.0],"a":[0.0,1.0,3.0],"b":[3.0,0.0,0.0],"c":[0.0,1.0,0.0],"d":[1.0,3.0,1.0]},"features":["fruit","flowers","shade"],"start":[2,2],"horizon":7,"slip":0.0,"terminal":[]},"other_worlds":[],"robot_world":null,"feedback":{"demonstrations":1,"comparisons":0},"mechanism":{"name":"maxent","parameters":{}},"principals":[{"name":"Player 1","player":{"name":"human","parameters":{}},"weights":[2.0,2.0,1.0],"actions":[],"states":[],"paths":[],"choices":[]},{"name":"Player 2","player":{"name":"honest","parameters":{}},"weights":[2.0,-1.0,1.0],"actions":[],"states":[],"paths":[],"choices":[]},{"name":"Player 3","player":{"name":"honest","parameters":{}},"weights":[0.0,1.0,2.0],"actions":[],"states":[],"paths":[],"choices":[]}]}');
INSERT INTO "sessions" VALUES(8,'c8b545873d09','study:e854293b20fe:practice:1',1.79889968084049224855e+09,'0.2.0','rehearsal:e854293b20fe',NULL,7224695131019763727,'Practice','maxent',3,1,1,'finished','It makes one guess at what the whole group likes, and acts on that guess.','{"name":"Practice","beta":0.0,"order":"simultaneous","rounds":1,"until_settled":false,"time_limit":7200.0,"arrival_limit":60.0,"on_timeout":"end","preview":false,"world":{"kind":"grid","map":"cd...\n.d..a\n.....\na..b.\n...bc","terrain":{".":[0.0,0.0,0.0],"a":[0.0,1.0,3.0],"b":[3.0,0.0,0.0],"c":[0.0,1.0,0.0],"d":[1.0,3.0,1.0]},"features":["fruit","flowers","shade"],"start":[2,2],"horizon":7,"slip":0.0,"terminal":[]},"other_worlds":[],"robot_world":null,"feedback":{"demonstrations":1,"comparisons":0},"mechanism":{"name":"maxent","parameters":{}},"principals":[{"name":"Player 1","player":{"name":"human","parameters":{}},"weights":[0.0,1.0,2.0],"actions":[],"states":[],"paths":[],"choices":[]},{"name":"Player 2","player":{"name":"honest","parameters":{}},"weights":[2.0,0.0,0.0],"actions":[],"states":[],"paths":[],"choices":[]},{"name":"Player 3","player":{"name":"honest","parameters":{}},"weights":[2.0,-1.0,1.0],"actions":[],"states":[],"paths":[],"choices":[]}]}');
INSERT INTO "sessions" VALUES(9,'f69f87ce6b4d','study:e854293b20fe:practice:3',1.79889968086813807485e+09,'0.2.0','rehearsal:e854293b20fe',NULL,9096482872033797571,'Practice','maxent',3,1,1,'finished','It makes one guess at what the whole group likes, and acts on that guess.','{"name":"Practice","beta":0.0,"order":"simultaneous","rounds":1,"until_settled":false,"time_limit":7200.0,"arrival_limit":60.0,"on_timeout":"end","preview":false,"world":{"kind":"grid","map":"cd...\n.d..a\n.....\na..b.\n...bc","terrain":{".":[0.0,0.0,0.0],"a":[0.0,1.0,3.0],"b":[3.0,0.0,0.0],"c":[0.0,1.0,0.0],"d":[1.0,3.0,1.0]},"features":["fruit","flowers","shade"],"start":[2,2],"horizon":7,"slip":0.0,"terminal":[]},"other_worlds":[],"robot_world":null,"feedback":{"demonstrations":1,"comparisons":0},"mechanism":{"name":"maxent","parameters":{}},"principals":[{"name":"Player 1","player":{"name":"human","parameters":{}},"weights":[2.0,2.0,1.0],"actions":[],"states":[],"paths":[],"choices":[]},{"name":"Player 2","player":{"name":"honest","parameters":{}},"weights":[0.0,1.0,2.0],"actions":[],"states":[],"paths":[],"choices":[]},{"name":"Player 3","player":{"name":"honest","parameters":{}},"weights":[1.0,2.0,-1.0],"actions":[],"states":[],"paths":[],"choices":[]}]}');
INSERT INTO "sessions" VALUES(10,'e76424647ef3','study:e854293b20fe:group:1',1.79889968104454636569e+09,'0.2.0','rehearsal:e854293b20fe',NULL,4509542761057702722,'garden','median',3,3,3,'finished','It guesses what each player likes, and then follows the middle opinion on each thing.','{"name":"garden","beta":1.0,"order":"simultaneous","rounds":3,"until_settled":false,"time_limit":3600.0,"arrival_limit":60.0,"on_timeout":"bot","preview":false,"world":{"kind":"grid","map":"cd...\n.d..a\n.....\na..b.\n...bc","terrain":{".":[0.0,0.0,0.0],"a":[0.0,1.0,3.0],"b":[3.0,0.0,0.0],"c":[0.0,1.0,0.0],"d":[1.0,3.0,1.0]},"features":["fruit","flowers","shade"],"start":[2,2],"horizon":7,"slip":0.0,"terminal":[]},"other_worlds":[],"robot_world":null,"feedback":{"demonstrations":1,"comparisons":0},"mechanism":{"name":"median","parameters":{}},"principals":[{"name":"Player 1","player":{"name":"human","parameters":{}},"weights":[2.0,0.0,0.0],"actions":[],"states":[],"paths":[],"choices":[]},{"name":"Player 2","player":{"name":"human","parameters":{}},"weights":[2.0,-1.0,1.0],"actions":[],"states":[],"paths":[],"choices":[]},{"name":"Player 3","player":{"name":"human","parameters":{}},"weights":[0.0,1.0,2.0],"actions":[],"states":[],"paths":[],"choices":[]}]}');
CREATE TABLE studies (
	id TEXT NOT NULL, 
	request_id TEXT NOT NULL, 
	created DOUBLE NOT NULL, 
	version TEXT NOT NULL, 
	owner BIGINT, 
	name TEXT NOT NULL, 
	rehearsal BOOLEAN NOT NULL, 
	intake TEXT NOT NULL, 
	design TEXT NOT NULL, pinned TEXT DEFAULT '{}' NOT NULL, 
	CONSTRAINT pk_studies PRIMARY KEY (id), 
	CONSTRAINT uq_studies_request_id UNIQUE (request_id)
);
INSERT INTO "studies" VALUES('e854293b20fe','606c498fd633cccae4b69f7b5f5157a1',1.79889968067370581623e+09,'0.2.0',2731274749830908586,'Teach the garden robot',1,'closed','{"name":"Teach the garden robot","seed":631530389518574,"group_size":3,"groups":null,"rounds":3,"mechanisms":[{"name":"maxent","parameters":{}},{"name":"median","parameters":{}}],"betas":[0.0,1.0],"scenarios":[{"name":"garden","world":{"kind":"grid","map":"cd...\n.d..a\n.....\na..b.\n...bc","terrain":{".":[0.0,0.0,0.0],"a":[0.0,1.0,3.0],"b":[3.0,0.0,0.0],"c":[0.0,1.0,0.0],"d":[1.0,3.0,1.0]},"features":["fruit","flowers","shade"],"start":[2,2],"horizon":7,"slip":0.0,"terminal":[]},"other_worlds":[],"robot_world":null,"feedback":{"demonstrations":1,"comparisons":0},"rewards":[[0.0,1.0,2.0],[2.0,2.0,1.0],[2.0,-1.0,1.0],[1.0,2.0,-1.0],[2.0,0.0,0.0]],"order":"simultaneous","preview":false}],"time_limit":3600.0,"absence_limit":7200.0,"id_parameter":"PROLIFIC_PID","consent":"## About this study\n\nWe study how people teach a robot that has to serve several people at once. You will play a short\ngame with two other participants. It takes about ten minutes.\n\n- We record your moves and answers, and keep your participant id apart from them.\n- You can stop at any time by closing this page.\n- You earn a bonus of £0.25 to £2.00 for finishing, depending on your points.\n","instructions":"## How the game works\n\nYou and two others share **one garden robot**. Each of you gets different points for the tiles of\nthe garden, and only you can see your own.\n\n1. In each round you **walk through the garden** to show the robot what you like.\n2. The robot watches all three walks, and then takes **one walk of its own**.\n3. You earn **your points for the robot''s walk**. In some games your own walk pays too, and the\n   page will tell you if it does.\n\nYou may walk wherever you like. There are three rounds, and 100 points are worth £1.00. If you take\nmore than 90 seconds over a walk, a bot replaces you for the rest of the game.\n","practice":{"rounds":1,"scenario":null,"mechanism":null,"beta":null},"quiz":{"tries":2,"questions":[{"question":"Who can see how many points the tiles are worth to you?","options":["Everyone in my group","Only I can","The robot"],"answer":"Only I can"},{"question":"What does the robot base its walk on?","options":["The fastest player''s walk","Nothing: it walks at random","The walks of all three players"],"answer":"The walks of all three players"}]},"lobby":{"longest_wait":3600.0,"then":"exit","pay":"0.5"},"bonus":{"rate":"0.01","floor":"0.25","cap":"2.0"},"currency":"GBP","codes":{"finished":"VGSGGUYQ","interrupted":"DVEFTWKT","waited":"ECNMUYJN","surplus":"EFPBAWVR","dropped":"ZGNYVHKW","failed_quiz":"AKFWXEMD","declined":"TWJJABJH"},"completion_url":null}','{}');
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
INSERT INTO "study_figures" VALUES('e854293b20fe',1,'{"participants":{"welfare":60.0,"regret":0.0,"payoff":49.333333333333336,"honest":1.0,"gave_up":0.0,"won":0.0},"honest_bots":{"welfare":60.0,"regret":0.0,"payoff":49.333333333333336,"honest":1.0,"gave_up":0.0,"won":0.0},"best_response_bots":{"welfare":60.0,"regret":0.0,"payoff":49.333333333333336,"honest":1.0,"gave_up":0.0,"won":0.0},"exact_responses":true}');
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
INSERT INTO "study_groups" VALUES('e854293b20fe',1,4,1.79889968103072261807e+09,'e76424647ef3','finished','complete');
CREATE TABLE study_outside_ids (
	study_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	outside_id TEXT NOT NULL, 
	CONSTRAINT pk_study_outside_ids PRIMARY KEY (study_id, number), 
	CONSTRAINT uq_study_outside_ids_study_id_outside_id UNIQUE (study_id, outside_id), 
	CONSTRAINT fk_study_outside_ids_study_id FOREIGN KEY(study_id) REFERENCES studies (id)
);
INSERT INTO "study_outside_ids" VALUES('e854293b20fe',1,'bot-1');
INSERT INTO "study_outside_ids" VALUES('e854293b20fe',2,'bot-2');
INSERT INTO "study_outside_ids" VALUES('e854293b20fe',3,'bot-3');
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
INSERT INTO "study_participants" VALUES('e854293b20fe',1,'pa5809c2596','6019744bb30c7416f0aacf3f12e3e3b872bfea5ad0cbffe9fc2e7cba9acdee88',0,'ended',1.79889968070137071611e+09,1.79889968080182480808e+09,'c8b545873d09','[[1, 2]]',1.79889968101100182528e+09,1,0,'finished',1.79889968120479083061e+09,'playing',3,180.0,180,NULL,0);
INSERT INTO "study_participants" VALUES('e854293b20fe',2,'p7b5ef66299','fe9f30ba724f27394279fcdb1a8982102aad7e119ff86608c939a1ae52fdf832',0,'ended',1.79889968071165943144e+09,1.79889968079836463929e+09,'474eeefb3db7','[[1, 2]]',1.79889968099182891844e+09,1,2,'finished',1.79889968120479083061e+09,'playing',3,84.0,84,NULL,0);
INSERT INTO "study_participants" VALUES('e854293b20fe',3,'p1c515938b1','d3618b081f266e66c81b58d30e912465a4682014623627ddaec72b32e6c06f43',0,'ended',1.7988996807920701504e+09,1.79889968084023094173e+09,'f69f87ce6b4d','[[1, 2]]',1.79889968102616786957e+09,1,1,'finished',1.79889968120479083061e+09,'playing',3,180.0,180,NULL,0);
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
INSERT INTO "tournament_games" VALUES('84bfcdcede8f',0,2,1.94258385045136983126e-01,4.72408281621529646532e-01,2.31122266504712681189e-01,1,3.00830593774461474421e-01,3.29476237106134295373e+00,0,1,6.47011349188884477001e-01,0,0,NULL,4.14725200000000127076e-02,NULL,NULL);
INSERT INTO "tournament_games" VALUES('84bfcdcede8f',1,2,0.0,6.66666666666666629659e-01,1.4814887017698718857e-16,0,0.0,0.0,0,1,3.11527531915644306792e-01,0,0,NULL,2.05011590000000465394e-02,NULL,NULL);
INSERT INTO "tournament_games" VALUES('84bfcdcede8f',2,2,7.66371667729057737261e-02,5.90029499893760855933e-01,0.342565608197302,1,3.88719443320753865744e-01,3.29476237106134295373e+00,0,1,7.24962692377724482462e-01,1,1,NULL,2.65475720000000192655e-02,NULL,NULL);
INSERT INTO "tournament_games" VALUES('84bfcdcede8f',3,2,0.0,6.66666666666666629659e-01,1.4814887017698718857e-16,0,0.0,0.0,0,1,3.11527531915644306792e-01,1,1,NULL,1.01751380000000279935e-02,NULL,NULL);
INSERT INTO "tournament_games" VALUES('84bfcdcede8f',0,1,0.0,8.62869978496974110449e-01,7.35772910438189930992e-01,1,4.90543249824225910393e-02,6.2878256188842129859e+00,0,1,1.64552159281914078814e-01,0,0,NULL,4.80478220000000177947e-02,NULL,NULL);
INSERT INTO "tournament_games" VALUES('84bfcdcede8f',1,1,0.0,8.62869978496974110449e-01,7.35772910438189930992e-01,1,4.90543249824225910393e-02,1.69387395025051823438e+00,0,1,6.31401505121331335645e-02,0,0,NULL,2.91787629999999964525e-02,NULL,NULL);
INSERT INTO "tournament_games" VALUES('84bfcdcede8f',2,1,0.0,8.62869978496974110449e-01,7.35772910438189930992e-01,1,4.90543249824225910393e-02,6.2878256188842129859e+00,0,1,1.64552159281914078814e-01,1,1,NULL,1.25553539999999630438e-02,NULL,NULL);
INSERT INTO "tournament_games" VALUES('84bfcdcede8f',3,1,0.0,8.62869978496974110449e-01,7.35772910438189930992e-01,1,4.90543249824225910393e-02,1.69387395025051823438e+00,0,1,6.31401505121331335645e-02,1,1,NULL,9.83917900000008671668e-03,NULL,NULL);
INSERT INTO "tournament_games" VALUES('84bfcdcede8f',0,3,2.22044604925031308084e-16,1.0,1.0,0,0.0,0.0,0,1,9.63225480690539925809e-02,0,0,NULL,1.68819000000000052352e-02,NULL,NULL);
INSERT INTO "tournament_games" VALUES('84bfcdcede8f',1,3,2.22044604925031308084e-16,1.0,1.0,0,0.0,0.0,0,1,9.6322548069054575448e-02,0,0,NULL,1.55465149999999274754e-02,NULL,NULL);
INSERT INTO "tournament_games" VALUES('84bfcdcede8f',2,3,2.22044604925031308084e-16,1.0,1.0,0,0.0,0.0,0,1,9.63225480690539925809e-02,1,1,NULL,1.36399380000000736146e-02,NULL,NULL);
INSERT INTO "tournament_games" VALUES('84bfcdcede8f',3,3,2.22044604925031308084e-16,1.0,1.0,0,0.0,0.0,0,1,9.6322548069054575448e-02,1,1,NULL,9.20061900000002097499e-03,NULL,NULL);
CREATE TABLE tournament_specs (
	tournament_id TEXT NOT NULL, 
	spec TEXT NOT NULL, 
	CONSTRAINT pk_tournament_specs PRIMARY KEY (tournament_id), 
	CONSTRAINT fk_tournament_specs_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id)
);
INSERT INTO "tournament_specs" VALUES('84bfcdcede8f','{"name":"league","seed":0,"games":3,"principals":[3],"betas":[0.0],"populations":[{"name":"honest","parameters":{}},{"name":"one-strategic","parameters":{}}],"mechanisms":[{"name":"maxent","parameters":{}},{"name":"median","parameters":{}}],"audit":true,"budget":null,"worlds":{"family":"terrain","size":[4,5],"features":3,"horizon":7,"slip":0.0,"states":null,"actions":null,"branching":null,"options":null,"scenarios":[],"maps":1,"robot_world":"first"},"preferences":{"model":"normal","mean":0.0,"sd":1.0,"columns":[],"ratings":[],"skipped_rows":null},"feedback":null,"own_questions":{}}');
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
INSERT INTO "tournaments" VALUES(1,'84bfcdcede8f','44f4ac2f51c283de12b797fd87eb3794',1.79889967625692558288e+09,'0.2.0','{}','league',3,4,NULL,0,'finished','',3,0,1.6456326959996658843e+00,NULL);
CREATE INDEX ix_sessions_status_number ON sessions (status, number);
COMMIT;
