/** The state that kills its neighbours. No other mark changes which cells are alive. */
export const BOUNDARY = 6
