import { readdir } from "node:fs/promises";
import path from "node:path";
import { meetsTarget, type Measurement } from "./measurement.ts";

interface Suite {
  run: () => Promise<Measurement[]>;
}

const SUITES = new URL("suites/", import.meta.url);
const numbers = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

function cellsOf(measurement: Measurement): string[] {
  const { name, figures, ratio, target } = measurement;
  return [
    name,
    `${numbers.format(ratio)}×`,
    "atLeast" in target
      ? `≥ ${numbers.format(target.atLeast)}×`
      : `≤ ${numbers.format(target.atMost)}×`,
    meetsTarget(measurement) ? "met" : "missed",
    Object.entries(figures)
      .map(([label, figure]) => `${label}: ${numbers.format(figure)}`)
      .join("; "),
  ];
}

function tableOf(measurements: Measurement[]): string {
  const header = ["Measurement", "Ratio", "Target", "Result", "Figures"];
  const rows = [header, ...measurements.map(cellsOf)];
  const widths = header.map((_, column) =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0)),
  );
  const lineOf = (row: string[]): string =>
    row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join("  ");
  return rows.map((row) => lineOf(row).trimEnd()).join("\n");
}

const known = (await readdir(SUITES)).map((file) => path.basename(file, ".ts"));
const named = process.argv.slice(2);
const unknown = named.filter((name) => !known.includes(name));
if (unknown.length > 0) {
  console.error(`No suite is named ${unknown.join(" or ")}. The suites: ${known.join(", ")}.`);
  process.exit(2);
}

for (const name of named.length > 0 ? named : known) {
  console.error(`Measuring ${name}…`);
  const suite = (await import(new URL(`${name}.ts`, SUITES).href)) as Suite;
  const measurements = await suite.run();
  console.log(`${tableOf(measurements)}\n`);
  if (!measurements.every(meetsTarget)) process.exitCode = 1;
}
