/** The names that a beginner's Python is likely to mean. */
import { pairsIn, wordsIn } from "./rule.ts";

/** By module, what a function's solution has without an import. A test holds it to the harness's. */
export const CONVENIENCES: Record<string, string> = {
  array: "",
  bisect: "bisect_left bisect_right insort insort_left insort_right",
  collections: "Counter OrderedDict defaultdict deque namedtuple",
  copy: "deepcopy",
  dataclasses: "dataclass",
  datetime: "",
  decimal: "Decimal",
  enum: "Enum",
  fractions: "Fraction",
  functools: "cache cmp_to_key lru_cache partial reduce",
  heapq: "heapify heappop heappush heappushpop heapreplace nlargest nsmallest",
  itertools: `accumulate chain combinations combinations_with_replacement compress cycle dropwhile
    filterfalse groupby islice pairwise permutations product repeat starmap takewhile zip_longest`,
  json: "",
  math: `atan2 ceil comb cos exp fabs factorial floor gcd hypot inf isclose isqrt lcm log log10 log2
    perm pi prod sin sqrt trunc`,
  operator: "and_ attrgetter itemgetter mul or_ xor",
  random: "choice choices randint randrange shuffle uniform",
  re: "",
  resource: "",
  statistics: "",
  string: "ascii_letters ascii_lowercase ascii_uppercase",
  sys: "maxsize setrecursionlimit",
  typing: `Any Callable DefaultDict Deque Dict FrozenSet Generator Iterable Iterator List NamedTuple
    Optional Sequence Set Tuple Union`,
};

/** The module of each of those names. A module's is itself. */
export const HOMES = new Map(
  Object.entries(CONVENIENCES).flatMap(([module, members]) =>
    wordsIn(`${module} ${members}`).map((name) => [name, module] as const),
  ),
);

export const MODULES = [...Object.keys(CONVENIENCES), "csv", "os", "time"];

export const BUILT_INS = wordsIn(`print input len range int str float list dict set tuple bool abs
  all any bin chr divmod enumerate filter format isinstance iter map max min next open ord pow
  reversed round sorted sum super type zip True False None return break continue pass Exception
  IndexError KeyError TypeError ValueError ZeroDivisionError`);

/** What other languages call things. */
export const FOREIGN_NAMES = pairsIn(`true=True false=False null=None nil=None undefined=None
  NULL=None this=self raw_input=input xrange=range println=print printf=print console=print`);

export const FOREIGN_MEMBERS = pairsIn(`list.push=append list.add=append list.indexOf=index
  list.find=index set.append=add set.push=add str.toUpperCase=upper str.toLowerCase=lower
  str.uppercase=upper str.lowercase=lower str.trim=strip str.indexOf=find dict.iteritems=items`);

/** By type or module. */
export const MEMBERS = new Map(
  Object.entries({
    ...CONVENIENCES,
    list: "append clear copy count extend index insert pop remove reverse sort",
    str: `capitalize center count endswith find format index isalnum isalpha isdigit islower
      isnumeric isspace isupper join ljust lower lstrip partition replace rfind rjust rstrip split
      splitlines startswith strip swapcase title upper zfill`,
    dict: "clear copy get items keys pop popitem setdefault update values",
    set: "add clear copy difference discard intersection issubset pop remove union update",
    tuple: "count index",
    "collections.deque": "append appendleft clear extend pop popleft rotate",
  }).map(([owner, members]) => [owner, wordsIn(members)]),
);
