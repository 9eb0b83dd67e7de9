/** How many of a long property test's cases to run: the first fifth in `npm test`, and otherwise all. */
export const casesOf = (all: number): number => (process.env.QUICK ? Math.ceil(all / 5) : all)
