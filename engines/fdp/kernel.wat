;; fdp's hot loop, two bodies at a time. Every sum takes its terms in the order of the JavaScript,
;; so the bits are the same. Run `deno task kernels` after a change.
;;
;; An array is given by its address, and a body by its offset in an array of doubles, which is 8
;; times its index. $end is the offset of the end of an array.

(module
  (import "host" "memory" (memory 1))

  ;; Set to 1 when two bodies overlap. The caller clears it.
  (global $overlaps (export "overlaps") (mut i32) (i32.const 0))

  ;; As #repelLater in solid_field.ts. Stops before a last odd body, or before two of which one is
  ;; in the same spot as $body, and returns the body from which the JavaScript has to go on.
  ;;
  ;; Six arrays lie one after another, from $xs on. $terms holds the strong repulsion, the weak one,
  ;; and a squared distance beyond which no body can overlap this one.
  (func (export "repelLater")
    (param $xs i32) (param $end i32) (param $terms i32) (param $body i32) (result i32)
    (local $ys i32) (local $forcesX i32) (local $forcesY i32)
    (local $widths i32) (local $heights i32) (local $last i32) (local $at i32) (local $target i32)
    ;; The force on $body, as x and y.
    (local $force v128)
    ;; These have a lane for each of the two other bodies.
    (local $bodyX v128) (local $bodyY v128) (local $weak v128) (local $reach v128)
    (local $x v128) (local $y v128) (local $square v128) (local $strength v128)
    (local $overlap v128)

    (local.set $ys (i32.add (local.get $xs) (local.get $end)))
    (local.set $forcesX (i32.add (local.get $ys) (local.get $end)))
    (local.set $forcesY (i32.add (local.get $forcesX) (local.get $end)))
    (local.set $widths (i32.add (local.get $forcesY) (local.get $end)))
    (local.set $heights (i32.add (local.get $widths) (local.get $end)))
    (local.set $last (i32.sub (local.get $end) (i32.const 8)))
    (local.set $weak (v128.load64_splat offset=8 (local.get $terms)))
    (local.set $reach (v128.load64_splat offset=16 (local.get $terms)))
    (local.set $bodyX (v128.load64_splat (i32.add (local.get $xs) (local.get $body))))
    (local.set $bodyY (v128.load64_splat (i32.add (local.get $ys) (local.get $body))))
    (local.set $force
      (v128.load64_lane 1 (i32.add (local.get $forcesY) (local.get $body))
        (v128.load64_splat (i32.add (local.get $forcesX) (local.get $body)))))
    (local.set $at (i32.add (local.get $body) (i32.const 8)))

    (block $done
      (loop $others
        (br_if $done (i32.ge_u (local.get $at) (local.get $last)))
        (local.set $x
          (f64x2.sub (v128.load (i32.add (local.get $xs) (local.get $at))) (local.get $bodyX)))
        (local.set $y
          (f64x2.sub (v128.load (i32.add (local.get $ys) (local.get $at))) (local.get $bodyY)))
        (local.set $square
          (f64x2.add
            (f64x2.mul (local.get $x) (local.get $x))
            (f64x2.mul (local.get $y) (local.get $y))))

        (local.set $strength (local.get $weak))
        (if (i64x2.bitmask (f64x2.le (local.get $square) (local.get $reach)))
          (then
            (br_if $done (i64x2.bitmask (f64x2.eq (local.get $square) (v128.const f64x2 0 0))))
            (local.set $overlap
              (v128.and
                (f64x2.le (f64x2.abs (local.get $x))
                  (f64x2.add
                    (v128.load64_splat (i32.add (local.get $widths) (local.get $body)))
                    (v128.load (i32.add (local.get $widths) (local.get $at)))))
                (f64x2.le (f64x2.abs (local.get $y))
                  (f64x2.add
                    (v128.load64_splat (i32.add (local.get $heights) (local.get $body)))
                    (v128.load (i32.add (local.get $heights) (local.get $at)))))))
            (global.set $overlaps
              (i32.or (global.get $overlaps) (v128.any_true (local.get $overlap))))
            (local.set $strength
              (v128.bitselect
                (v128.load64_splat (local.get $terms)) (local.get $weak) (local.get $overlap)))))

        ;; From here on, x and y are the pushes.
        (local.set $strength (f64x2.div (local.get $strength) (local.get $square)))
        (local.set $x (f64x2.mul (local.get $x) (local.get $strength)))
        (local.set $y (f64x2.mul (local.get $y) (local.get $strength)))
        (local.set $target (i32.add (local.get $forcesX) (local.get $at)))
        (v128.store (local.get $target) (f64x2.add (v128.load (local.get $target)) (local.get $x)))
        (local.set $target (i32.add (local.get $forcesY) (local.get $at)))
        (v128.store (local.get $target) (f64x2.add (v128.load (local.get $target)) (local.get $y)))
        (local.get $force)
        (f64x2.sub ;; x0 y0
          (i8x16.shuffle 0 1 2 3 4 5 6 7 16 17 18 19 20 21 22 23 (local.get $x) (local.get $y)))
        (f64x2.sub ;; x1 y1
          (i8x16.shuffle 8 9 10 11 12 13 14 15 24 25 26 27 28 29 30 31
            (local.get $x) (local.get $y)))
        (local.set $force)

        (local.set $at (i32.add (local.get $at) (i32.const 16)))
        (br $others)))

    (v128.store64_lane 0 (i32.add (local.get $forcesX) (local.get $body)) (local.get $force))
    (v128.store64_lane 1 (i32.add (local.get $forcesY) (local.get $body)) (local.get $force))
    (local.get $at)))
