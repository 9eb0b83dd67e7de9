/** A story's check is for tests. A visitor would see it take the mouse, or fail once a pattern has died out. */
export const inTestsOnly = <Check>(check: Check): Check | undefined =>
  import.meta.env.VITEST_STORYBOOK === undefined ? undefined : check
