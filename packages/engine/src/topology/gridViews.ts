import { finite, type AnyGrid, type Grid, type Tube } from './grid'

/** The grid as the public API shows it: a frozen copy, under `grid` or else under `tube`. */
export const gridViews = (grid?: AnyGrid): { grid?: Grid; tube?: Tube } =>
  grid ? { [finite(grid) ? 'grid' : 'tube']: Object.freeze({ ...grid }) } : {}
