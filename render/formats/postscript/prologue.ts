/**
 * The procedures that the pages call, each after its operands:
 *
 *     red green blue                     Fill     fills the path, and keeps it
 *     shading matrix                     Blend    fills the path with a gradient, and keeps it
 *     width dashes red green blue        Stroke
 *     radiusX radiusY x y                Ellipse  starts a path
 *     size name substitute               Font     takes the substitute if the name is unknown
 *     runs width mostSpacing anchor x y  Text     spaces the letters out, or in, to fit the width
 *     [left bottom right top] url        Link
 *
 * `Text` takes its runs from the font and from Symbol in turn. Its anchor is the share of the
 * width that lies left of x. A font with the standard encoding gets that of `text.ts` instead.
 */
export const PROLOGUE = `/Dotloom 32 dict def Dotloom begin
/pdfmark where { pop } { /pdfmark /cleartomark load def } ifelse
/Latin ISOLatin1Encoding 256 array copy def
Latin 39 /quotesingle put Latin 45 /hyphen put Latin 96 /grave put
Latin 128 [/Euro /quotesinglbase /florin /quotedblbase /ellipsis /dagger /daggerdbl /perthousand
/Scaron /guilsinglleft /OE /Zcaron /quoteleft /quoteright /quotedblleft /quotedblright /bullet
/endash /emdash /trademark /scaron /guilsinglright /oe /zcaron /Ydieresis /Lslash /lslash
/dotlessi /minus /fi /fl] putinterval
/Fill { gsave setrgbcolor fill grestore } def
/Blend { gsave clip concat shfill grestore } def
/Stroke { setrgbcolor 0 setdash setlinewidth stroke } def
/Ellipse { matrix currentmatrix 5 1 roll translate scale 0 0 1 0 360 arc closepath setmatrix } def
/Font {
1 index /Font resourcestatus { pop pop pop } { exch pop } ifelse findfont
dup /Encoding get 97 get /a eq {
dup length dict copy dup /FID undef dup /Encoding Latin put /Encoded exch definefont } if
1 index scalefont /letters exch def /symbols exch /Symbol findfont exch scalefont def
} def
/EachRun {
/action exch def 0 1 runs length 1 sub {
dup 2 mod 0 eq { letters } { symbols } ifelse setfont runs exch get action } for
} def
/Text {
moveto /anchor exch def /spacing exch def /width exch def /runs exch def
/natural 0 { stringwidth pop add } EachRun def /glyphs 0 { length add } EachRun def
width natural sub glyphs div dup spacing lt { /spacing exch def } { pop } ifelse
spacing glyphs mul natural add anchor mul neg 0 rmoveto
{ spacing 0 3 -1 roll ashow } EachRun newpath
} def
/Link {
/url exch def /area exch def
[/Rect area /Border [0 0 0] /Action << /Subtype /URI /URI url >> /Subtype /Link /ANN pdfmark
} def
end
`;
