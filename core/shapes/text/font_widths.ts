/** The advance widths of printable ASCII in the font families that Graphviz knows by itself. */

/**
 * In font units: one width for a monospaced font, or one for each character from the space to the
 * tilde. A 96th, where a font has it, is for the carriage return. Each is two digits in base 64,
 * and a digit is "0" plus its value.
 */
export type Widths = number | string;

/** The width of the character at `index` from the space. */
export function widthAt(widths: Widths, index: number): number {
  if (typeof widths === "number") return widths;
  return 64 * (widths.charCodeAt(2 * index) - 0x30) + widths.charCodeAt(2 * index + 1) - 0x30;
}

export interface FamilyWidths {
  /** Families with the same widths, in lower case and with only their letters. */
  readonly names: readonly string[];
  readonly unitsPerEm: number;
  /** Widens every character, to allow for kerning. Graphviz's own families have none. */
  readonly kerning?: number;
  /** Regular, bold, italic and bold italic. A shorter list repeats. */
  readonly variants: readonly Widths[];
}

/** Times comes first, and stands in for every family that is not listed. */
// deno-fmt-ignore
export const FAMILY_WIDTHS: readonly FamilyWidths[] = [
  {
    names: [
      "times", "timesroman", "timesnewroman", "freeserif", "liberationserif", "nimbusroman",
      "texgyretermes", "tinos", "thorndale",
    ],
    unitsPerEm: 2048,
    variants: [
      "80:Z=4@0@0JZHi5a:Z:Z@0B380:Z808i@0@0@0@0@0@0@0@0@0@08i8iB3B3B3>=MNG7EFEFG7CSAcG7G7:Z<MG7CSLMG7G7AcG7EFAcCSG7G7N=G7G7CS:Z8i:Z?1@0:Z>=@0>=@0>=:Z@0@08i8i@08iHi@0@0@0@0:Z<M8i@0@0G7@0@0>=?G6J?GAD",
      "80:ZAa@0@0P0JZ8i:Z:Z@0B?80:Z808i@0@0@0@0@0@0@0@0@0@0:Z:ZB?B?B?@0MaG7EFG7G7EFCSHiHi<M@0HiEFN=G7HiCSHiG7AcEFG7G7P0G7G7EF:Z8i:ZBV@0:Z@0Ac>=Ac>=:Z@0Ac8i:ZAc8iJZAc@0AcAc>=<M:ZAc@0G7@0@0>=<W73<W@Y",
      "80:Z=L@0@0JZHi6f:Z:Z@0EV80:Z808i@0@0@0@0@0@0@0@0@0@0:Z:ZEVEVEV@0MLCSCSEFG7CSCSG7G7:Z>=EFAcJZEFG7CSG7CS@0AcG7CSJZCSAcAc<M8i<M=P@0:Z@0@0>=@0>=8i@0@08i8i>=8iG7@0@0@0@0<M<M8i@0>=EF>=>=<M<c8c<cAD",
      "80<MAa@0@0JZHi8i:Z:Z@0B?80:Z808i@0@0@0@0@0@0@0@0@0@0:Z:ZB?B?B?@0JXEFEFEFG7EFEFG7Hi<M@0EFCSLMG7G7CSG7EFAcCSG7EFLMEFCSCS:Z8i:ZB?@0:Z@0@0>=@0>=:Z@0Ac8i8i@08iHiAc@0@0@0<M<M8iAc>=EF@0>=<M;973;9B?",
    ],
  },
  {
    names: [
      "helvetica", "arial", "arialmt", "freesans", "liberationsans", "arimo", "albany",
      "nimbussans", "nimbussansa", "texgyreheros",
    ],
    unitsPerEm: 2048,
    variants: [
      "8i8i;GAcAcLMEF67:Z:Z<MB\\8i:Z8i8iAcAcAcAcAcAcAcAcAcAc8i8iB\\B\\B\\AcPOEFEFG7G7EFCSHiG78i@0EFAcJZG7HiEFHiG7EFCSG7EFN=EFEFCS8i8i8i?1Ac:ZAcAc@0AcAc8iAcAc7777@077JZAcAcAcAc:Z@08iAc@0G7@0@0@0:\\8D:\\B\\",
      "8i:Z?;AcAcLMG77W:Z:Z<MB\\8i:Z8i8iAcAcAcAcAcAcAcAcAcAc:Z:ZB\\B\\B\\CSO=G7G7G7G7EFCSHiG78iAcG7CSJZG7HiEFHiG7EFCSG7EFN=EFEFCS:Z8i:ZB\\Ac:ZAcCSAcCSAc:ZCSCS8i8iAc8iLMCSCSCSCS<MAc:ZCSAcHiAcAc@0<M8m<MB\\",
    ],
  },
  {
    names: [
      "cour", "courier", "couriernew", "nimbusmono", "texgyrecursor", "freemono", "liberationmono",
      "cousine", "cumberland",
    ],
    unitsPerEm: 2048,
    variants: [1229],
  },
  {
    names: ["nunito"],
    unitsPerEm: 1000,
    variants: [
      "423T689H9H>R:e3M4m4m729H3T6X3T4K9H9H9H9H9H9H9H9H9H9H3T3T9H9H9H6k>b;I:T:Q;V978T;F;i41549a8O=G;T;o9i;o:M9W9J;H:aA=::9D9=4k4K4k9H7d7d8B977?978D5=9:8h3X3\\7d4X=H8h8\\97975V7Q5N8a83=98=827?5P495P9H42",
      "4?3h709H9H>a;F3c5V5V759H3h6b3h4i9H9H9H9H9H9H9H9H9H9H3h3h9H9H9H7;>f;X:`:X;j9E8b;P<54J5R:I8b=T;\\<A:<<A:^9g9];R;9AI:P9Z9M5R4i5R9H7d7d8S9H7H9H8N5\\9L993o438H4o=]99909H9H687X60938?=E8R8>7J674P679H4?",
      "423T689H9H>R:e3M4m4m729H3T6X3T4K9H9H9H9H9H9H9H9H9H9H3T3T9H9H9H6k>b;I:T:Q;V978T;F;i41549a8O=H;S;o9i;o:M9W9J;H:`A=::9D9=4k4K4k9H7d7d8B977?978D5=9:8h3X3\\7d4X=H8h8\\97975V7Q5N8a83=98=827?5P495P9H42",
      "4?3h709H9H>a;F3c5V5V759H3h6b3h4i9H9H9H9H9H9H9H9H9H9H3h3h9H9H9H7;>f;X:`:X;j9E8b;P<54J5R:H8b=U;[<A:<<A:^9g9];R;9AI:P9Z9M5R4i5R9H7d7d8S9H7H9H8N5\\9L993o438H4o=]99909H9H687X60938?=E8R8>7J674P679H4?",
    ],
  },
  {
    names: ["dejavusans"],
    unitsPerEm: 2048,
    variants: [
      ":;<e>^JdDGNJHm8c<O<O@0Jd:;;S:;:bDGDGDGDGDGDGDGDGDGDG:b:bJdJdJd@oP0EiEmFFHYD>BJHcH49L9LDoAeKWGlI<CCI<F?DDCSGKEiOYEkCSEk<O:b<OJd@0@0CWDDAVDDC\\;ADDDB8i8iBR8iO;DBCUDDDD=:@[<SDBBlJ;BlBl@cDG:bDGJd",
      ";9>V@[JdFAP4Kj9c>X>X@_Jd<:=B<:;\\FAFAFAFAFAFAFAFAFAFA<c<cJdJdJdBTP0HaHIGOJTEgEgJAJb;j;jHcDIOfJbK=GMK=HYG3EeIoHaSCH[G;G=>X;\\>XJd@0@0EVFjBnFjE]=kFjFb:n:nEB:nQFFbEoFjFj?bC3?CFbDgMTDYDgBXFb;\\FbJd",
      ":;<e>^JdDGNJHm8c<O<O@0Jd:;;S:;:bDGDGDGDGDGDGDGDGDGDG:b:bJdJdJd@oP0EiEmFFHYD>BJHcH49L9LDoAeKWGlI<CCI<F?DDCSGKEiOYEkCSEk<O:b<OJd@0@0CWDDAVDDC\\;ADDDB8i8iBR8iO;DBCUDDDD=:@[<SDBBlJ;BlBl@cDG:bDGJd",
      ";9>V@[FAFAP4Kj9c>X>X@_Jd<:=B<:;\\FAFAFAFAFAFAFAFAFAFA<c<cJdJdJdBTP0HaHIGOJTEgEgJAJb;j;jHcDIOfJbK=GMK=HYG3EeIoHaSCH[G;G=>X;\\>XJd@0@0EVFjBnFjE]=kFjFb:n:nEB:nQFFbEoFjFj?bC3?CFbDgMTDYDgBXFb;\\FbJd",
    ],
  },
  {
    names: ["consola", "consolas"],
    unitsPerEm: 2048,
    variants: [1126],
  },
  {
    names: ["trebuchetms", "trebuchet"],
    unitsPerEm: 2048,
    variants: [
      "9Y;`:I@b@bC=FV57;`;`;`@b;`;`;`@b@b@b@b@b@b@b@b@b@b@b;`;`@b@b@b;`HZBhB7C9CXA9@cEYDl8j?@BK@=F]DKETAfEXBX?IBUD`BcKAAdB@AW;`;H;`@b@b@b@dAe?fAeAM;e@4AO98;_@99LJTAOA;AeAe<L<m<\\AO?[Gd@2?b?<;`@b;`@b",
      "9Y;`;_B`B`EiFV7F;`;`=eB`;`;`;`<OB`B`B`B`B`B`B`B`B`B`;`;`B`B`B`>1HZDAC3CUDTB=B[EOEh8jA3C`A\\GfEGFPBbF\\CS@GCUE\\CiLBC>CXAk<g;H<gB`B`B`A3BW@HBUBI;e@4Bn9S;_AR9LKPBiB7BYB\\=[=b<\\Bj@hI5A[A5@j=hB`=hB`",
      "9Y;`:I@b?IC=FV57;`;`;`@b;`;`;`@b@b@b@b@b@b@b@b@b@b@b;`;`@b@b@b;`HZCSB7C9CXA9@cEYDl8j?@BK@=HGDKETAIETBX?IBUD`BcKAAdB@AW;`;H;`@b@b@b@dAe>^AeA<<f@4Ae9d;_@9:@JTAOA;AeAe=E<m=LAd?[Gd@2?b?<;`@b;`@b",
      "9Y;`<PB`B`GLFV9Y;`;`=eB`;`;`;`<]B`B`B`B`B`B`B`B`B`B`;`;`B`B`B`<]HZCYBhCWD?BoB_EYE]8j?mDc@jI:E8FNB[HXCm@3EkE;EgMYE1EhCT?R?B?RB`B`B`BnBo?aBoAZ=8A8Ao:M<JAA:?JTAoB?C:C:>C>\\>1AeA[H`BKB3A3?RB`?RB`",
    ],
  },
  {
    names: ["verdana"],
    unitsPerEm: 2048,
    variants: [
      ";@<V>\\J<DFRLG@8V>R>RDFJ<;Y>R;Y>RDFDFDFDFDFDFDFDFDFDF>R>RJ<J<J<AMP0EhElFFHZD?BIHdH3=N>SF;AdJnGlI<CCI<F@EhC^GKEhOYEkC\\Ek>R>R>RJ<DFDFC>Cl@[ClC4;@ClD@8b;1Bl8bO8D@CKClCl=Z@[<WD@BlJ<BlBl@dDD>RDDJ<",
      ":l<hBcK`F`X]KV:XAIAIF`K`;T?G;TF4F`F`F`F`F`F`F`F`F`F`<h<hK`K`K`C_NfHfHHG:JTEgDdImJcANAaH[DINEK6K=GMK=I2F_EdIoHLT7HLGUF9AIF4AIK`F`F`EHFHBeFHE@=QFHFc:l<iEN:lQgFcEnFHFH?jBo>UFcDcOFEJDeC6F`AIF`K`",
      ";@<V>\\J<DFRLG@8V>R>RDFJ<;Y>R;Y>RDFDFDFDFDFDFDFDFDFDF>R>RJ<J<J<AMP0EfElFFHPD?BIHdH3=N>SF;AdJnGlI<CCI<F@EhC^GKEfO\\EkC\\Ek>R>R>RJ<DFDFC>Cl@[ClC4;@CiD@8b;1Bb8bO9D@CKClCl=Z@[<WD@BjJ<BlBj@dDD>RDDJ<",
      ":l<hBcK`F`X]KV:XAIAIF`K`;T?G;TF4F`F`F`F`F`F`F`F`F`F`<h<hK`K`K`C_NfHfHHG:JTEgDdImJcANAaH[DINEK6K=GMK=I2F_EdIoHLT7HLGUF9AIF4AIK`F`F`EHFHBeFHE@=QFHFc:l<iEN:lQgFcElFHFH?jBo>UFcDaOFEJDeC6F`AIF`K`",
    ],
  },
  {
    names: ["opensans"],
    unitsPerEm: 2048,
    variants: [
      "8D8S<eD[BCJFGG759N9NAZBC7f:C8Q;`BCBCBCBCBCBCBCBCBCBC8Q8QBCBCBC=_LaD@D_D<GEAc@QGCGW8k8SCY@WLiH8HkCAHkCbATA]GCC3MXBNAkBA:R;`:RAF>FBNAcCW??CWAm:fARCY8686@c86MaCYCECWCW=4?A;CCY@2Hi@a@8>n<8AX<8BC",
      "8D9:?7D[BALeH08Q:f:fALBA9B:C98=>BABABABABABABABABABA989BBABABA?AL]F5EPDIG\\AkATG;HO:V:VE@B5N;J1IND6INE8AXBRH<DcNlEFCnBR:V=>:VA2=:CKCED@@MD@Bj<IB5E29a9aCf9aOKE2CdD@D@>R?j=iE2B=KIBPB=?W<WAX<WBA",
      "8D8B<GD[AXIHEL6l9898AZAX7\\9o86;=AXAXAXAXAXAXAXAXAXAX8686AXAXAX=ZK7AaC9B^ED@G?7EZE]8_8SAe?;JbFNG3B7G3B=@4?lEXARKA@W@6@o9:;=9:@S<WA_B5BN>JBN?b:1@2BN8888?W88KjBNAmBNBN<[=]:HBN>bFl?C>b>=;;AX;;AX",
      "8D9:>PD[AXKIFZ8::f:fALAX8i:C98=NAXAXAXAXAXAXAXAXAXAX9898AXAXAX>\\KID6CfCUEZAF@oF5FJ:C:VCW@UL:H:GGBTGGCO@m@oF7BhLWCIB3A::V=N:V@i<cA_C1C3?MC1Ae;lADCE9P9PB;9PLmCEB^C3C1=N?9=8CE@II>@o@W>T;GAX;GAX",
    ],
  },
  {
    names: ["georgia"],
    unitsPerEm: 2048,
    variants: [
      "7^:V=;DUCQJ:F_6i<0<0?7DU8X;n8X?0CY=`AhAZB5@jB7@5C5B7:0:0DUDUDU?DM^ENDkDSGnDjC;G=J5<N@TF>CDM[HSGdCQGdFMAmCcH=EEO>F_C\\C@<0?0<0DUDU@0@8Ak>RBH?N:J@CBX9H9FA99:L<BjA@BBAj=7=e;3BJ?iGV@:?`>==a<0=aDU",
      "88<3@DFPDPL9IU8W>C>C?KFP:P<8:P?6FL?[D3CoDbC;D_A_EYD_;`;`FPFPFPASNlHAH?FiJ\\G5EOIeM>>AC3J9ElP`JgJ?FLJ?IQDaEiJ[HIT3IhGKF4>C?6>CFPFP@0C4DZA0E>BC<UBME`;D;5D>;1PPF5DFE3D`@Y@J<^EZB9KXBdAo@d@0<J@0FP",
      "7^:V=;DUCQJ:F_6i<0<0?7DU8X;n8X?0CY=`AhAZB5@jB7?iC5B7<B<BDUDUDU?DM^ENDkDSGnDjC;G=J5<N@TF>CDM[HSGHCQGHFMAmCcH=EEO>F_C\\C@<0?0<0DUDU@0BEA^>QBJ?6:QBEB09Q9D@i98L9BhA<BPAa>a=c;7BJA>JD@2Aj>==a<0=aDU",
      "88<3@DFPDPL9IU8W>C>C?KFP:P<8:P?6FL?[D3CoDbC;D_B8EYD_;`;`FPFPFPASNlHAHCFiJ\\G5EOIeM>>KC3J9ElQ4JSJ?FVJ?IQDiEiJ[HIT3I[GKF4>C?6>CFPFP@0E8DaA9E=Ae<<DbEW;];[DQ;FP4F5DFE=DcA5@S=FEkCVMhB[EK@S@0<J@0FP",
    ],
  },
  {
    names: ["calibri"],
    unitsPerEm: 2048,
    variants: [
      "7?:K<e?l@>FhEe749]9]?l?l7o9c85<G@>@>@>@>@>@>@>@>@>@>8T8T?l?l?l>eLWBQAJA4C\\?X>]D<Cl84:=@X=MKGDZE<@RERAH>]?VDRB:LN@W?V>o9d<G9d?l?l9D?E@d=R@d?k9a?4@d7F7Z>S7FIT@d@h@d@d;:<Q:^@d>MFh=g>O<Y:4>_:4?l",
      "7?:K>2?l@>GEFS7N9n9n?l?l8@9c8S=`@>@>@>@>@>@>@>@>@>@>8e8e?l?l?l>eL`CIAl@lD;?W>\\DID<8R:VAP=RKnE5EYA2EmB1?8?fDiBkM0AX@X?C:I=`:I?l?l9W?cA;=IA;@7:8?;A;7g8;?G7gJ2A;A=A;A;;H<a;6A;?9Gf>]?:<^;0?=;0?l",
      "7?:K<e?l@>FhEe749]9]?l?l7o9c85<J@>@>@>@>@>@>@>@>@>@>8T8T?l?l?l>eLWBQAJ@^C\\?X>]D<Cl84:=@X=MKGDXDl@RE@AH>N?VDRB:LO@W?V>o9d<C9d?l?l9D@M@M=D@M?B9a@M@M7F7Z>S7FID@M@K@M@M:n<M:^@M>AFh=g>D<Y:4>_:4?l",
      "7?:K>2?l@>GEFS7N9n9n?l?l8@9c8S=i@>@>@>@>@>@>@>@>@>@>8e8e?l?l?l>eL`CIAl@VD;?W>\\DID<8R:VAP=RKnE0EIA2E[B1>i?fDiBkM1AX@X?C:I=V:I?l?l9W@i@i=;@i?^:8@i@h7g8;?G7gI^@h@h@i@i;A<W;6@h?1Gf>]?3<^;0?=;0?l",
    ],
  },
];
