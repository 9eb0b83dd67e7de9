import type { CatalogEntry } from 'lifeboard/catalog'

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b))

/** A speed as a fraction of c, which is one cell a generation: "c/4 diagonal". */
export function speedOf({
  period,
  dx = 0,
  dy = 0,
}: Pick<CatalogEntry, 'period' | 'dx' | 'dy'>): string | undefined {
  const distance = Math.max(Math.abs(dx), Math.abs(dy))
  if (!period || distance === 0) return undefined
  if (dx && dy && Math.abs(dx) !== Math.abs(dy))
    return `(${distance},${Math.min(Math.abs(dx), Math.abs(dy))})c/${period} oblique`
  const common = gcd(distance, period)
  const cells = distance === common ? '' : distance / common
  return `${cells}c/${period / common} ${dx && dy ? 'diagonal' : 'orthogonal'}`
}

/** What is known of a pattern, as names and values. */
export function factsOf(entry: CatalogEntry): [string, string][] {
  const { width, height, period, lifespan, discoverer, year } = entry
  const facts = {
    Size: `${width}×${height}`,
    Period: period?.toString(),
    Speed: speedOf(entry),
    Lifespan: lifespan && `${lifespan.toLocaleString('en')} generation${lifespan > 1 ? 's' : ''}`,
    Discovered: [discoverer, year].filter(Boolean).join(', '),
  }
  return Object.entries(facts).flatMap(([name, value]) => (value ? [[name, value]] : []))
}
