"""Takes the steps that steps.ts describes, in any Python."""

SHOWN_ERRORS = 10


def node_class(name, links):
    def __init__(self, val=0, *linked, **named):
        self.val = val
        named.update(zip(links, linked))
        for link in links:
            given = named.get(link)
            setattr(self, link, [] if link == "neighbors" and given is None else given)

    return type(name, (), {"__init__": __init__})


# For a program that uses them where the problem has none.
ListNode = node_class("ListNode", ["next"])
TreeNode = node_class("TreeNode", ["left", "right"])


def node_classes(plan):
    """What a program has before its own top level runs, which may replace them."""
    kinds = plan["nodes"].values()
    return {kind["className"]: node_class(kind["className"], kind["links"]) for kind in kinds}


def frozen(value):
    """As it can be in a set."""
    if isinstance(value, (list, tuple)):
        return tuple(map(frozen, value))
    return frozenset(value) if isinstance(value, set) else value


class Step:
    """One call's nodes: those that it is given, and those that are found in its result."""

    def __init__(self, kinds, module, rows):
        self.kinds, self.module, self.rows = kinds, module, rows
        self.made, self.found, self.described = {}, {}, []
        self.given = None

    def unpack(self, value, shape):
        kind = shape["kind"]
        if value is None:
            return None
        if kind == "optional":
            return self.unpack(value, shape["item"])
        if kind == "array":
            return [self.unpack(item, shape["item"]) for item in value]
        if kind == "set":
            return {frozen(self.unpack(item, shape["item"])) for item in value}
        if kind == "map":
            return {key: self.unpack(item, shape["item"]) for key, item in value}
        if kind == "tuple":
            return tuple(map(self.unpack, value, shape["items"]))
        if kind == "record":
            return {f["name"]: self.unpack(value[f["name"]], f["shape"]) for f in shape["fields"]}
        if kind in self.kinds:
            return self.node_at(value["node"], self.kinds[kind])
        return float(value) if kind == "float" else value

    def node_at(self, first, kind):
        made, unlinked = self.made, []
        own_class = getattr(self.module, kind["className"])

        def make(at):
            if at >= 0 and at not in made:
                made[at] = object.__new__(own_class)
                try:
                    made[at].__init__(self.rows[at][0])
                except TypeError:
                    pass  # The program's own class takes other arguments.
                unlinked.append(at)
            return made.get(at)

        make(first)
        for at in unlinked:
            node, (val, *places) = made[at], self.rows[at]
            node.val = val
            if kind["links"] == ["neighbors"]:
                node.neighbors = [make(place) for place in places]
            else:
                for link, place in zip(kind["links"], places):
                    setattr(node, link, make(place))
        return made[first]

    def pack(self, value, shape):
        """What isn't of its type is left as it is, for the judge to name."""
        kind = shape["kind"]
        if value is None or kind == "void":
            return None
        if kind == "optional":
            return self.pack(value, shape["item"])
        lists = ("list", "tuple", "deque", *(("set", "frozenset") if kind == "set" else ()))
        if kind in ("array", "set") and type(value).__name__ in lists:
            return [self.pack(item, shape["item"]) for item in value]
        if kind == "map" and type(value).__name__ in lists:
            return "array"
        if kind == "map" and isinstance(value, dict):
            return [[key, self.pack(item, shape["item"])] for key, item in value.items()]
        if kind == "tuple" and isinstance(value, (list, tuple)) and len(value) == len(shape["items"]):
            return list(map(self.pack, value, shape["items"]))
        if kind == "record":
            return self.pack_record(value, {f["name"]: f["shape"] for f in shape["fields"]})
        if kind in self.kinds and hasattr(value, "val"):
            return {"node": self.describe(value, self.kinds[kind]["links"])}
        return value

    def pack_record(self, value, shapes):
        if all(hasattr(value, name) for name in shapes) and not isinstance(value, dict):
            value = {name: getattr(value, name) for name in shapes}
        if not isinstance(value, dict):
            return value
        return {key: self.pack(item, shapes.get(key, {"kind": "json"})) for key, item in value.items()}

    def describe(self, first, links):
        if self.given is None:
            self.given = set(map(id, self.made.values()))
        found, unread = self.found, []

        def place_of(node):
            if node is None:
                return -1
            if id(node) not in found:
                found[id(node)] = len(found)
                unread.append(node)
            return found[id(node)]

        place = place_of(first)
        for node in unread:
            linked = node.neighbors if links == ["neighbors"] else [getattr(node, k) for k in links]
            self.described.append([node.val, id(node) in self.given, *map(place_of, linked or ())])
        return place


def take_steps(plan, steps, module, find):
    """`find` gives the function or the class that has a name, in the module or in an object."""
    results, target, errors = [], module, 0
    for index, rows, written in steps:
        routine = plan["routines"][index]
        step = Step(plan["nodes"], module, rows)
        values = list(map(step.unpack, written, routine["parameters"]))
        name = routine["name"]
        if routine["role"] == "constructor":
            # Without a class, functions of the top level stand for its methods.
            own_class = find(module, name) or find(module, "Solution")
            target = own_class(*values) if own_class else module
            results.append([[], None])
            continue
        function = find(target, name) or getattr(target, name)
        try:
            returned = function(*values)
            if type(returned).__name__ == "coroutine":
                returned = __import__("asyncio").run(returned)
        except (RecursionError, MemoryError):
            raise
        except Exception as error:
            if not routine.get("throws"):
                raise
            errors += 1
            if errors <= SHOWN_ERRORS:  # It may be an accident, and then its author needs to see it.
                print(f"{name}: {type(error).__name__}: {error}")
            results.append([])
            continue
        if "changes" in routine:
            returned = values[routine["changes"]]
        results.append([step.described, step.pack(returned, routine["result"])])
    return results
