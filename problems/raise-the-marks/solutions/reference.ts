export function boost(marks: number[], bonus: number): void {
  for (const [place, mark] of marks.entries()) marks[place] = Math.min(mark + bonus, 100);
}
