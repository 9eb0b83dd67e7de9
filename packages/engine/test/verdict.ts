import { identify, type Identity, type Pattern } from '../src/index'

/** What `identify` takes a pattern for, without what becomes of it or its figures. */
export function verdict(pattern: Pattern | string): Partial<Identity> {
  const { kind, name, period, dx, dy } = identify(pattern)
  return { kind, name, period, dx, dy }
}
