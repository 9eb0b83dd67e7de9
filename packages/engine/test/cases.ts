/** How many of a long property test's cases to run: the first fifth in `npm test`, and otherwise all. */
export const casesOf = (all: number): number =>
  import.meta.env.MODE === 'quick' ? Math.ceil(all / 5) : all
