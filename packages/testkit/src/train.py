"""Tells an inner disc from the ring around it, with and without a hidden layer."""
import json
import math
import os
import random
import sys
import time

HIDDEN_UNITS = 2
LEARNING_RATE = 0.1
EPOCHS = 2 if "--smoke" in sys.argv else 12
EPOCH_SECONDS = 0

rng = random.Random(int(os.environ["ASTROLABE_SEED"]))


def example():
    inside = rng.random() < 0.5
    radius = rng.gauss(0.5 if inside else 1.5, 0.3)
    angle = rng.uniform(0, 2 * math.pi)
    return [radius * math.cos(angle), radius * math.sin(angle), 1.0], float(inside)


def dot(weights, values):
    return sum(weight * value for weight, value in zip(weights, values))


class Network:
    def __init__(self, units):
        self.hidden = [[rng.gauss(0, 1) for _ in range(3)] for _ in range(units)]
        self.output = [rng.gauss(0, 0.1) for _ in range(units + 1 if units else 3)]

    def predict(self, point):
        features = [math.tanh(dot(unit, point)) for unit in self.hidden] + [1.0] if self.hidden else point
        return features, 0.5 + 0.5 * math.tanh(dot(self.output, features) / 2)

    def learn(self, point, label):
        features, chance = self.predict(point)
        step = LEARNING_RATE * (label - chance)
        for unit, feature, weight in zip(self.hidden, features, self.output):
            for place, value in enumerate(point):
                unit[place] += step * weight * (1 - feature**2) * value
        self.output = [weight + step * feature for weight, feature in zip(self.output, features)]
        return -math.log(max(1e-9, chance if label else 1 - chance))


def report(name, condition, step, value):
    print("ASTROLABE_METRIC", json.dumps({"name": name, "condition": condition, "step": step, "value": value}), flush=True)


training = [example() for _ in range(120)]
held_out = [example() for _ in range(200)]
networks = {"linear": Network(0), "hidden_layer": Network(HIDDEN_UNITS)}
for epoch in range(1, EPOCHS + 1):
    for condition, network in networks.items():
        loss = sum(network.learn(point, label) for point, label in training) / len(training)
        right = sum((network.predict(point)[1] > 0.5) == label for point, label in held_out)
        report("loss", condition, epoch, loss)
        report("accuracy", condition, epoch, right / len(held_out))
    print(f"epoch {epoch} of {EPOCHS}", flush=True)
    time.sleep(EPOCH_SECONDS)

os.makedirs("outputs", exist_ok=True)
with open("outputs/weights.json", "w") as file:
    json.dump(networks["hidden_layer"].output, file)
