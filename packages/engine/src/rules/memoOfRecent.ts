const MOST_REMEMBERED = 16

/** Keeps the last few results, each under the list of all that it depends on. */
export function memoOfRecent<Result>(): (key: unknown[], compute: () => Result) => Result {
  let recent: [key: unknown[], result: Result][] = []
  return (key, compute) => {
    const known = recent.find(
      ([other]) => other.length === key.length && other.every((part, at) => part === key[at]),
    )
    if (known) return known[1]
    const result = compute()
    recent = [[key, result], ...recent.slice(0, MOST_REMEMBERED)]
    return result
  }
}
