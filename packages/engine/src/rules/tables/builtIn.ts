/** Brian Silverman's WireWorld. */
const WIREWORLD = `@RULE WireWorld
@TABLE
n_states:4
neighborhood:Moore
symmetries:permute
${[...'abcdefgh'].map((name) => `var ${name}={0,1,2,3}`).join('\n')}
${[...'ijklmn'].map((name) => `var ${name}={0,2,3}`).join('\n')}
1,a,b,c,d,e,f,g,h,2  # A head becomes a tail,
2,a,b,c,d,e,f,g,h,3  # and a tail becomes wire.
3,1,a,i,j,k,l,m,n,1  # Wire next to one head or two becomes a head.
@NAMES
0 empty
1 electron head
2 electron tail
3 wire
@COLORS
1 37 99 235
2 225 29 72
3 217 158 11
`

/**
 * Chris Langton's ant. It turns right on a blank cell and left on a painted one, flips that cell,
 * and steps forward. Ants that step onto one cell together vanish.
 */
const LANGTONS_ANT = `@RULE Langtons-Ant
@TABLE
n_states:10
neighborhood:vonNeumann
symmetries:none
# What a cell will be, once any ant has left it.
var blank={0,6,7,8,9}
var painted={1,2,3,4,5}
# An ant that will step here from each side, and anything else on that side.
var fromN={3,9}
var fromE={4,6}
var fromS={5,7}
var fromW={2,8}
var n={0,1,2,4,5,6,7,8}
var e={0,1,2,3,5,7,8,9}
var s={0,1,2,3,4,6,8,9}
var w={0,1,3,4,5,6,7,9}
${[...'NESW'].map((side) => `var any${side}={blank,painted}`).join('\n')}
blank,n,e,fromS,w,2
blank,n,e,s,fromW,3
blank,fromN,e,s,w,4
blank,n,fromE,s,w,5
blank,anyN,anyE,anyS,anyW,0
painted,n,e,fromS,w,6
painted,n,e,s,fromW,7
painted,fromN,e,s,w,8
painted,n,fromE,s,w,9
painted,anyN,anyE,anyS,anyW,1
@NAMES
0 blank
1 painted
2 ant facing north
3 ant facing east
4 ant facing south
5 ant facing west
6 ant facing north, on paint
7 ant facing east, on paint
8 ant facing south, on paint
9 ant facing west, on paint
@COLORS
251 113 60  190 18 60
1 100 116 139
`

/** Each of these has a contrast of at least 3 to 1 on both a white page and a black one. */
const COLOURS = [
  ['red', '229 56 76'],
  ['blue', '47 122 245'],
  ['green', '13 159 110'],
  ['yellow', '191 136 0'],
]

/** Life in several colours. `otherBirths` has the transitions for three parents that all differ. */
function colouredLife(name: string, count: number, otherBirths: string[] = []): string {
  const colours = COLOURS.slice(0, count)
  const live = colours.map((_, index) => index + 1).join()
  return `@RULE ${name}
@TABLE
n_states:${count + 1}
neighborhood:Moore
symmetries:permute
${[...'pqr'].map((name) => `var ${name}={${live}}`).join('\n')}
${[...'abcdefgh'].map((name) => `var ${name}={0,${live}}`).join('\n')}
0,p,p,q,0,0,0,0,0,p  # A newborn cell takes the colour of most of its three parents.
${otherBirths.map((transition) => `${transition}\n`).join('')}\
p,q,r,a,0,0,0,0,0,p  # A cell with two or three neighbours keeps its colour,
p,a,b,c,d,e,f,g,h,0  # and any other dies.
@NAMES
0 dead
${colours.map(([colour], index) => `${index + 1} ${colour}`).join('\n')}
@COLORS
${colours.map(([, channels], index) => `${index + 1} ${channels}`).join('\n')}
`
}

const IMMIGRATION = colouredLife('Immigration', 2)

/** Parents of three different colours have a child of the fourth. */
const QUADLIFE = colouredLife('QuadLife', 4, [
  '0,2,3,4,0,0,0,0,0,1',
  '0,1,3,4,0,0,0,0,0,2',
  '0,1,2,4,0,0,0,0,0,3',
  '0,1,2,3,0,0,0,0,0,4',
])

/** The states of those that Golly has are numbered as there, so that its patterns run. */
export const BUILT_IN = [
  { spellings: /^wireworld$/i, text: WIREWORLD, inGolly: true },
  { spellings: /^langton['’]?s[-_]?ant$/i, text: LANGTONS_ANT, inGolly: true },
  { spellings: /^immigration$/i, text: IMMIGRATION },
  { spellings: /^quad[-_]?life$/i, text: QUADLIFE },
]
