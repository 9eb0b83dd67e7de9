export { categories } from './categories'
export { catalog } from './entries'
export type { CatalogEntry, Category, CategoryId } from './types'
