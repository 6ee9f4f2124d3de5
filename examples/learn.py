"""Learns Breakout from its score alone, by the cross-entropy method. Needs coinless[gym].

A policy is a matrix that turns what it sees of the ball into a liking for each action. Each
generation tries some random policies, and the next is drawn from around the best of them.
"""

import argparse

import gymnasium
import numpy as np

POLICIES, BEST = 20, 4
BALL = slice(4, 9)  # A constant 1, then the ball's place and speed. See docs/gym.md.
SCALE = np.array([1, 16, 1, 2, 2])  # A few pixels between ball and paddle matter a lot.
TEST_SEEDS = range(20)  # Training draws its seeds from above these.


def play(env, policy, seed):
    """One episode's score and link. Without a policy, the actions are random."""
    seen, info = env.reset(seed=seed)
    env.action_space.seed(seed)
    while "link" not in info:
        if policy is None:
            action = env.action_space.sample()
        else:
            action = np.argmax(policy @ (seen[BALL] * SCALE))
        seen, _, _, _, info = env.step(action)
    return info["score"], info["link"]


def learn(env, generations, chance):
    """Yields the policy after each generation."""
    mean, spread = np.zeros((env.action_space.n, len(SCALE))), 1.0
    for _ in range(generations):
        policies = mean + spread * chance.standard_normal((POLICIES, *mean.shape))
        seeds = chance.integers(TEST_SEEDS.stop, 2**32, POLICIES).tolist()
        scores = [play(env, policy, seed)[0] for policy, seed in zip(policies, seeds, strict=True)]
        best = policies[np.argsort(scores, kind="stable")[-BEST:]]
        mean, spread = best.mean(axis=0), best.std(axis=0) + 0.1
        yield mean


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--generations", type=int, default=6)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    env = gymnasium.make("coinless:Coinless/Breakout-v0", max_num_frames_per_episode=7200)

    def report(name, policy):
        scores, links = zip(*(play(env, policy, seed) for seed in TEST_SEEDS), strict=True)
        print(f"{name}: {np.mean(scores):.1f} of 50 blocks", flush=True)
        return links[np.argmax(scores)]

    link = report("Random play", None)
    policies = learn(env, options.generations, np.random.default_rng(options.seed))
    for number, policy in enumerate(policies, start=1):
        link = report(f"Generation {number}", policy)
    print(f"Its best run: coinless watch '{link}'")


if __name__ == "__main__":
    main()
