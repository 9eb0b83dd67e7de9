export const classes = (own: string, extra?: string): string => (extra ? `${own} ${extra}` : own)
