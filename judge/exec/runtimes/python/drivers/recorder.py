"""Records a run, as core/tracing/trace.ts and sandbox/trace-text.ts say. It wraps a call or a driver."""

import posix
import sys
from _json import encode_basestring_ascii as quote

import mizan_harness as harness
from mizan_recorder_compile import compile_with_hooks
from mizan_recorder_heap import Heap
from mizan_recorder_hooks import Hooks
from mizan_recorder_output import Output
from mizan_recorder_types import SCALARS, describe_error

STEP_END, CUT = ",\n", b"cut"
IS_FUNCTION = 1  # CO_OPTIMIZED
COMPREHENSIONS = "<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>"
# How many items the heap's patrol may look at: every so many steps, and when foreign code has run.
PATROL_STEPS, PATROL_ITEMS, RETURN_ITEMS = 16, 48, 200
ABSENT = object()

# The runtime sets this to what takes the trace's bytes, and keeps them if the program is killed.
write = None


def leaving_opcodes():
    """Those at which a frame is left without an error. Asking the `opcode` module takes longer."""

    def generator():
        yield

    found = {(lambda: None).__code__.co_code[-2], (lambda one: one).__code__.co_code[-2]}
    next(suspended := generator())
    at, code = suspended.gi_frame.f_lasti, generator.__code__.co_code
    return found | {code[at], code[at - 2]} if sys.version_info >= (3, 13) else found | {code[at]}


LEAVING = leaving_opcodes()


def prepare(spec, plan):
    return plan, spec["traceLimits"], *compile_with_hooks(spec["source"])


def record(prepared, input_json):
    plan, limits, code, *program = prepared
    recorder = Recorder(limits, code, *program)
    sys.gettrace = lambda: None
    sys.settrace(recorder.on_call)
    fields = harness.call(code, plan, input_json)
    sys.settrace(None)
    recorder.finish()
    return fields


class Frame:
    """What the trace last said of a frame."""

    def __init__(self, depth, running):
        self.depth, self.running = depth, running
        # Older Pythons give a comprehension a frame, which is shown as part of this one.
        self.comprehensions = []
        # Each variable's JSON, and its value too where that is a scalar.
        self.texts, self.scalars = {}, {}
        self.hints = {}
        self.error = ""


class Recorder:
    def __init__(self, limits, code, sites, file_names, assigns_globals):
        self.steps_left, self.bytes_left = limits["steps"], limits["bytes"] - len(CUT)
        self.code, self.file_names, self.assigns_globals = code, file_names, assigns_globals
        codes = [code]
        for one in codes:
            codes += harness.nested_code(one)
        # A class's body and annotations are nothing to step through.
        self.own = {id(one) for one in codes if one.co_flags & IS_FUNCTION and one.co_name != "__annotate__"}
        self.heap, self.output = Heap(limits), Output(sys.stdout)
        harness.on_typed = lambda line: self.output.heard.append(line)
        self.hooks = Hooks(sites, self.heap, limits["reads"])
        self.hooks.install()
        self.frames, self.globals = [Frame(0, None)], {}
        self.hooks.hints = self.frames[0].hints
        self.variables = []
        self.line, self.is_file_last = 0, False

    def on_call(self, running, _event, _argument):
        code = running.f_code
        if id(code) not in self.own and code is not self.code:
            return None
        return self.on_event(running, "call", None)

    def on_event(self, running, event, argument):
        try:
            if event == "line":
                self.step(running.f_lineno)
            elif event == "call":
                self.enter(running)
            elif event == "return":
                self.leave(running, argument)
            else:
                self.frames[-1].error = describe_error(argument[1])
        except BaseException:
            self.stop()  # Out of memory or of depth. The program must not see an error of ours.
        return self.on_event

    def enter(self, running):
        code, caller = running.f_code, self.frames[-1]
        if code is self.code:
            caller.running, self.globals = running, running.f_globals
            return
        if code.co_name in COMPREHENSIONS and running.f_back is (caller.running, *caller.comprehensions)[-1]:
            if any(one is code for one in running.f_back.f_code.co_consts):
                return caller.comprehensions.append(running)
        self.hooks.follow(caller.hints, None)
        self.compare(caller)
        if caller.running is None:
            self.heap.patrol(RETURN_ITEMS)
        self.frames.append(Frame(len(self.frames), running))
        self.hooks.hints = self.frames[-1].hints
        outer = f',"outer":[{",".join(map(quote, code.co_freevars))}]' if code.co_freevars else ""
        self.step(running.f_lineno, f',"call":{quote(code.co_name)}{outer}')

    def leave(self, running, value):
        frame, heap = self.frames[-1], self.heap
        if frame.comprehensions:
            return frame.comprehensions.pop()
        has_thrown = value is None and frame.error and running.f_code.co_code[running.f_lasti] not in LEAVING
        if has_thrown:
            self.step(running.f_lineno, f',"throw":{quote(frame.error[: heap.max_text])}')
        elif frame.depth:
            self.step(running.f_lineno, returned=value)
        if frame.depth:
            heap.dropped += self.frames.pop().texts.values()
            self.hooks.hints = self.frames[-1].hints
        else:
            frame.running, self.is_file_last = None, not has_thrown

    def finish(self):
        """Shows what the file's last line did, and what a snippet printed after its last call."""
        if self.line and (self.is_file_last or self.output.heard):
            self.heap.patrol(RETURN_ITEMS)
            self.step(self.line, returned=None)

    def compare(self, frame):
        if frame.depth:
            values = frame.running.f_locals
        else:
            values = {name: self.globals[name] for name in self.file_names if name in self.globals}
        for running in frame.comprehensions:
            values = {**values, **running.f_locals}
        texts, scalars, encode = frame.texts, frame.scalars, self.heap.encode
        shown = 0
        for name, value in values.items():
            if scalars.get(name, ABSENT) is value:
                shown += 1
            elif type(name) is str and name[:1] != "." and name != "__class__":
                shown += 1
                scalars[name] = value if id(type(value)) in SCALARS else ABSENT
                text, old = encode(value), texts.get(name)
                if text != old:
                    texts[name] = text
                    self.variables.append(f"[{frame.depth},{quote(name)},{text}]")
                    if old:
                        self.heap.dropped.append(old)
                        self.compare_owner(frame, name)
        if shown < len(texts):
            for name in [name for name in texts if name not in values]:
                del scalars[name]
                self.heap.dropped.append(texts.pop(name))
                self.variables.append(f"[{frame.depth},{quote(name)}]")

    def compare_owner(self, frame, name):
        """A `nonlocal` is also a variable of the function around."""
        if frame.depth and name in frame.running.f_code.co_freevars:
            for depth in range(frame.depth - 1, max(0, frame.depth - 100), -1):
                if name in self.frames[depth].running.f_code.co_cellvars:
                    return self.compare(self.frames[depth])

    def step(self, line, fields="", returned=ABSENT):
        frame, heap, hooks = self.frames[-1], self.heap, self.hooks
        line = self.line = line or self.line or 1
        self.is_file_last = False
        if frame.hints:
            hooks.follow(frame.hints, line)
        if self.steps_left % PATROL_STEPS == 1:
            heap.patrol(PATROL_ITEMS)
        self.compare(frame)
        if self.assigns_globals and frame.depth:
            self.compare(self.frames[0])
        if returned is not ABSENT:
            result = heap.encode(returned)
            fields = f',"return":{result}'
        if heap.new:
            heap.describe_new()
        if self.variables:
            fields += f',"variables":[{",".join(self.variables)}]'
            self.variables = []
        if heap.changes:
            fields += f',"objects":[{",".join(heap.changes)}]'
            heap.changes = []
        if hooks.reads and (reads := hooks.take_reads()):
            fields += f',"read":[{",".join(reads)}]'
        if heap.dropped:
            heap.let_go()
        if returned is not ABSENT:
            heap.dropped.append(result)
        if self.output.heard:
            fields += f',"printed":{quote(self.output.take())}'
        text = f'{{"line":{line}{fields}}}{STEP_END}'
        self.steps_left -= 1
        self.bytes_left -= len(text)
        if self.steps_left < 0 or self.bytes_left < 0:
            self.stop()
        write(text.encode())

    def stop(self):
        write(CUT)
        posix._exit(0)  # An exception could be caught.
