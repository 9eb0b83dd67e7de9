export const server = undefined
