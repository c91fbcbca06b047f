import { chromium, type Browser, type Page } from "@playwright/test";
import { findTestProgram } from "../../scripts/test-programs.js";
import { startSite } from "../../tests/site/running-site.ts";
import { interleavedMedians, type Measurement } from "../measurement.ts";

const JUMPS = 10;

/** Four steps a round. */
function sourceOf(steps: number): string {
  return `def isValidSudoku(board):
    counts = [[0] * 9 for _ in range(9)]
    for turn in range(${steps / 4}):
        row, col = turn // 9 % 9, turn % 9
        value = board[row][col]
        counts[row][col] += 1
    return True`;
}

export async function run(): Promise<Measurement[]> {
  await using site = await startSite();
  await using browser = await chromium.launch({ executablePath: findTestProgram("chromium") });
  const short = await openSteps(browser, site.url, 500);
  const long = await openSteps(browser, site.url, 50_000);
  const ms = await interleavedMedians({ short: () => msAJump(short), long: () => msAJump(long) });
  return [
    {
      name: "A jump anywhere in 50,000 steps, in Chromium, against one in 500",
      figures: { "50,000 steps, ms": ms.long, "500 steps, ms": ms.short },
      ratio: ms.long / ms.short,
      target: { atMost: 2 },
    },
  ];
}

async function openSteps(browser: Browser, url: string, steps: number): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1360, height: 860 } });
  await page.goto(`${url}/en/problems/valid-sudoku?language=python`);
  await page.locator(".view-lines").click();
  await page.keyboard.press("Control+A");
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    const paste = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
    document.activeElement?.dispatchEvent(paste);
  }, sourceOf(steps));
  await page.getByRole("button", { name: "Step through" }).click();
  const recorded = Number(await page.getByRole("slider", { name: "Timeline" }).getAttribute("max"));
  if (recorded < steps) throw new Error(`Only ${recorded} of ${steps} steps were recorded.`);
  return page;
}

/** From moving the timeline until the page is laid out again. */
function msAJump(page: Page): Promise<number> {
  const timeline = page.getByRole("slider", { name: "Timeline" });
  return timeline.evaluate(async (slider: HTMLInputElement, jumps) => {
    let total = 0;
    for (let jump = 0; jump < jumps; jump++) {
      await new Promise(requestAnimationFrame);
      const [from, steps] = [slider.valueAsNumber, Number(slider.max)];
      const shown = slider.ariaValueText;
      const start = performance.now();
      slider.valueAsNumber = (from + 1 + Math.floor(Math.random() * (steps - 1))) % steps;
      slider.dispatchEvent(new Event("input", { bubbles: true }));
      await Promise.resolve();
      document.body.getBoundingClientRect();
      total += performance.now() - start;
      if (slider.ariaValueText === shown) throw new Error("The page didn't follow the timeline.");
    }
    return total / jumps;
  }, JUMPS);
}
