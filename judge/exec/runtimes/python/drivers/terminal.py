"""Runs a whole program as if a person sat at its terminal."""


def prepare(_spec, settings):
    return settings


def run(code, plan, given):
    exec(code, {"__name__": "__main__"})
    return [plan, given]
