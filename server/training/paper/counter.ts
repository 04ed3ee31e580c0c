/** Counts a stream of keys in bounded memory: when it is full, it forgets the rarer half. */
export class Counter {
  total = 0;
  private counts = new Map<number, number>();

  constructor(private readonly capacity = 2 ** 17) {}

  add(key: number): void {
    this.total++;
    this.counts.set(key, (this.counts.get(key) ?? 0) + 1);
    if (this.counts.size > this.capacity) this.counts = this.commonest(this.capacity / 2, 1);
  }

  commonest(limit: number, minCount: number): Map<number, number> {
    const frequent = [...this.counts].filter(([, count]) => count >= minCount);
    return new Map(frequent.sort((a, b) => b[1] - a[1]).slice(0, limit));
  }
}
