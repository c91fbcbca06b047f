import { afterAll, describe, expect, it } from "vitest";
import { transcriptOf } from "#core/judging/transcript.ts";
import { Sandboxes } from "../../judge/backends/sandboxes.ts";

const sandboxes = new Sandboxes(1);
afterAll(() => sandboxes[Symbol.asyncDispose]());
const limits = { timeMs: 5000, memoryMb: 256, outputKb: 1024 };

async function runAll(language, source, runs, rest = {}) {
  await using terminal = sandboxes.atTerminal({ language, source, limits, ...rest }, "submission");
  return await Array.fromAsync(terminal.run(runs));
}

/** Each draws two numbers, and then says how long each line is, to the end of its input. */
const MEASURES = {
  c: `#include <stdio.h>
    #include <stdlib.h>
    #include <string.h>
    #include <time.h>
    char line[100000];
    int main(void) {
      srand(time(NULL));
      printf("%d\\n", rand());
      while (printf("کلمه: "), scanf("%s", line) == 1) printf("%zu\\n", strlen(line));
    }`,
  cpp: `#include <iostream>
    #include <random>
    int main() {
      std::random_device device;
      std::cout << device() << " " << device() << "\\n";
      std::string line;
      while (std::cout << "کلمه: " && std::getline(std::cin, line)) std::cout << line.size() << "\\n";
    }`,
  java: `import java.util.*;
    public class Main { public static void main(String[] args) {
      System.out.println(new Random().nextInt() + " " + Math.random());
      Scanner in = new Scanner(System.in);
      for (System.out.print("کلمه: "); in.hasNextLine(); System.out.print("کلمه: "))
        System.out.println(in.nextLine().length());
    } }`,
  go: `package main
    import ("bufio"; "fmt"; "math/rand"; "os"; "time")
    func main() {
      fmt.Println(rand.Int(), rand.New(rand.NewSource(time.Now().UnixNano())).Int())
      in := bufio.NewScanner(os.Stdin)
      in.Buffer(nil, 1 << 20)
      for fmt.Print("کلمه: "); in.Scan(); fmt.Print("کلمه: ") { fmt.Println(len(in.Text())) }
    }`,
  rust: `use std::io::Write;
    fn main() {
      println!("No generator");
      loop {
        print!("کلمه: ");
        std::io::stdout().flush().unwrap();
        let mut line = String::new();
        if std::io::stdin().read_line(&mut line).unwrap() == 0 { break }
        println!("{}", line.trim().len());
      }
    }`,
  pypy: `import random, sys
print(random.random())
while print("کلمه: ", end="") or (line := sys.stdin.readline()):
    print(len(line) - 1)`,
};

describe.each(Object.entries(MEASURES))("%s at a terminal", (language, source) => {
  it("is typed a line each time that it asks, and can be replayed", async () => {
    const long = `${"x".repeat(70_000)}\n${"ab\n".repeat(2000)}`;
    const [first, second, whole, large] = await runAll(language, source, [
      { stdin: "", stopsForInput: true, seed: 7 },
      { stdin: "abc\n", stopsForInput: true, seed: 7 },
      { stdin: "abc\nde\n", seed: 800 },
      { stdin: long },
    ]);
    const prompt = { role: "prompt", text: "کلمه: " };
    expect(first).toMatchObject({ awaitsInput: true, ending: { kind: "exited", code: 0 } });
    expect(transcriptOf(second, "abc\n")).toEqual([
      ...transcriptOf(first, ""),
      { role: "input", text: "abc\n" },
      { role: "output", text: "3\n" },
      prompt,
    ]);
    expect(whole).toMatchObject({ awaitsInput: false, ending: { kind: "exited", code: 0 } });
    expect(transcriptOf(whole, "abc\nde\n").slice(-3)).toEqual([
      { role: "input", text: "de\n" },
      { role: "output", text: "2\n" },
      prompt,
    ]);
    expect(whole.printed.startsWith(first.printed)).toBe(language === "rust");
    const outputs = transcriptOf(large, long).filter(({ role }) => role === "output");
    expect(
      outputs
        .slice(1)
        .map(({ text }) => text)
        .join(""),
    ).toBe(`70000\n${"2\n".repeat(2000)}`);
  }, 120_000);
});

it("serves a program that opens /dev/stdin and a given file, and reads them to their ends", async () => {
  const source = 'print(open("a.txt").read() + open("/dev/stdin").read().upper(), end="")';
  const [ran] = await runAll("pypy", source, [{ stdin: "b\nc\n" }], {
    givenFiles: { "a.txt": "a" },
  });
  expect(ran).toMatchObject({ printed: "aB\nC\n", asks: [0, 0, 0] });
});

it("keeps what was printed before a crash, and holds a program that asks for ever to its limits", async () => {
  const source = `#include <stdio.h>
    #include <stdlib.h>
    #include <unistd.h>
    int main(void) {
      puts("Hello");
      if (getchar() == 'a') abort();
      for (char byte;;) write(1, "?", 1), read(0, &byte, 1);
    }`;
  const [crashed, endless] = await runAll("c", source, [{ stdin: "a\n" }, { stdin: "" }], {
    limits: { ...limits, outputKb: 2 },
  });
  expect(crashed).toMatchObject({ printed: "Hello\n", ending: { kind: "crashed" } });
  expect(endless.ending.kind).toBe("output");
  expect(endless.asks.length).toBeLessThanOrEqual(1000);
});

it("quotes a Java program as it was written, though its random numbers are seeded", async () => {
  const source = "class Main { public static void main(String[] a) {\nint n = Math.random(); } }";
  await expect(runAll("java", source, [])).rejects.toMatchObject({
    error: { line: 2, trace: expect.stringContaining("Math.random()") },
  });
}, 60_000);
