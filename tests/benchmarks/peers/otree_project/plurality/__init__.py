from statistics import mode

from otree.api import BaseConstants, BaseGroup, BasePlayer, BaseSubsession, Page, WaitPage, models
from otree.views import admin

# oTree has no setting for its update check, which is all that would call another host.
admin.get_json_from_pypi = lambda: {"releases": []}


class C(BaseConstants):
    NAME_IN_URL = "plurality"
    PLAYERS_PER_GROUP = 3
    NUM_ROUNDS = 1


class Subsession(BaseSubsession):
    pass


class Group(BaseGroup):
    winner = models.IntegerField()


class Player(BasePlayer):
    vote = models.IntegerField(choices=[0, 1, 2])


class Vote(Page):
    form_model = "player"
    form_fields = ("vote",)


class Count(WaitPage):
    @staticmethod
    def after_all_players_arrive(group):
        players = group.get_players()
        group.winner = mode(player.vote for player in players)
        for player in players:
            player.payoff = int(player.vote == group.winner)


class Results(Page):
    pass


page_sequence = [Vote, Count, Results]
