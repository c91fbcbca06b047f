"""Finds where a program's time goes, as sandbox/hotspot.ts says. It wraps a call or a driver."""

import _ast
import _signal
import posix
import sys
import time

import mizan_harness as harness
import mizan_recorder

LOOPS = _ast.For, _ast.AsyncFor, _ast.While, _ast.ListComp, _ast.SetComp, _ast.DictComp, _ast.GeneratorExp
# Of the time limit: the watch begins after this much, and lasts as long again.
WATCHED_SHARE = 0.3
EVENTS_BETWEEN_LOOKS = 256


def prepare(spec, plan):
    nodes = [compile(spec["source"], harness.FILE, "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)]
    for node in nodes:
        for field in vars(node).values():
            nodes += [one for one in (field if type(field) is list else [field]) if isinstance(one, _ast.AST)]
    loops = sorted((one.lineno, one.end_lineno) for one in nodes if isinstance(one, LOOPS))
    code, _ = harness.compile_source(spec["source"])
    return code, plan, loops, spec["limits"]["timeMs"] / 1000 * WATCHED_SHARE


def record(prepared, input_json):
    code, plan, loops, seconds = prepared
    profiler = Profiler(loops, seconds)
    if sys.platform == "emscripten":  # It has no signals, so it is slowed from the start.
        sys.settrace(profiler.poll)
    else:
        _signal.signal(_signal.SIGPROF, profiler.on_alarm)
        _signal.setitimer(_signal.ITIMER_PROF, seconds, seconds)
    return harness.call(code, plan, input_json)


class Profiler:
    def __init__(self, loops, seconds):
        self.loops, self.seconds = loops, seconds
        self.events, self.due = 0, time.monotonic() + seconds
        # The frames that were there when the watch began, innermost first, with the lines run since.
        self.watched = None
        self.left, self.entered = set(), set()

    def on_alarm(self, _number, running):
        if self.watched is not None:
            return self.report()
        self.watched = {}
        while running:
            if running.f_code.co_filename == harness.FILE:
                self.watched[running] = set()
                running.f_trace = running.f_trace or self.on_event
            running = running.f_back
        sys.settrace(sys.gettrace() or self.on_event)

    def on_event(self, running, event, _argument):
        if event == "call":
            self.entered.add(running.f_code)
        elif event == "line":
            self.watched[running].add(running.f_lineno)
        elif event == "return":
            self.left.add(running)
        return self.on_event if running in self.watched else None

    def poll(self, running, event, argument):
        if running.f_code.co_filename != harness.FILE:
            return None
        if self.watched is not None and (event == "call" or running in self.watched):
            self.on_event(running, event, argument)
        self.events += 1
        if self.events % EVENTS_BETWEEN_LOOKS == 0 and time.monotonic() > self.due:
            self.due = time.monotonic() + self.seconds
            self.on_alarm(None, running)
        return self.poll

    def report(self):
        # A coroutine leaves at each `await`, so it may be that none has stayed.
        stayed = [one for one in self.watched if one not in self.left]
        stayed = stayed or [one for one, lines in self.watched.items() if len(lines) > 1]
        if stayed:
            mizan_recorder.write(harness.to_json(self.hotspot(stayed)).encode())
        posix._exit(0)

    def hotspot(self, stayed):
        running = stayed[0]
        # Older Pythons give a comprehension a frame, which calls for its function.
        code = next((one.f_code for one in stayed if one.f_code.co_name[0] != "<"), running.f_code)
        if code in self.entered and not code.co_flags & 0x80:  # CO_COROUTINE: it only went on.
            return {"kind": "recursion", "line": code.co_firstlineno, "name": code.co_name[:200]}
        line = running.f_lineno
        if lines := self.watched[running]:
            for first, last in reversed(self.loops):
                if running.f_code.co_firstlineno <= first <= min(lines) and max(lines) <= last:
                    return {"kind": "loop", "line": first}
        # A loop of one line can go round unheard.
        return {"kind": "loop" if (line, line) in self.loops else "line", "line": line}
