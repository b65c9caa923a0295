from itertools import combinations

import mpag


class Curious(mpag.Mechanism):
    """Watches one demonstration, asks which of two paths you like better, and acts on its guess."""

    promises = ("anonymous", "reads-only-counts")
    comparisons: int = 4

    def question_count(self, setting):
        return 1 + self.comparisons

    def ask(self, setting, answers):
        if not answers:
            return mpag.Question(world=0, share=1)
        world, guess = setting.worlds[0], mpag.fit_answers(answers)
        worth = {path: world.feature_count(path) @ guess for path in mpag.optimal_paths(world, 30)}
        asked = [answer.question.paths for answer in answers]
        pairs = [pair for pair in combinations(worth, 2) if pair not in asked]
        if len(answers) > self.comparisons or not pairs:
            return None
        closest = min(pairs, key=lambda pair: abs(worth[pair[0]] - worth[pair[1]]))
        return mpag.Question(world=0, paths=closest, share=0)

    def learn(self, robot_world, answers):
        weights = mpag.fit_answers([answer for own in answers for answer in own])
        return mpag.Decision(mpag.optimal_policy(robot_world, weights), recovered_weights=weights)
