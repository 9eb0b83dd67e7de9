import { searchSoups } from 'lifeboard/search'

const { soups, objects } = await searchSoups({ seed: 'lifeboard', count: 200 })
document.body.append(`${soups} soups left ${objects[0].count} of ${objects[0].apgcode}`)
