;; fdp's hot loop, for two bodies at once. Every sum takes its terms in the order of the JavaScript,
;; so the bits are the same. Run `deno task kernels` after a change.
;;
;; An array holds two doubles for each body. It is given by its address, and a body by its offset,
;; which is 16 times its index. $end is the offset of the end of an array.

(module
  (import "host" "memory" (memory 1))

  ;; Does #repelLater of solid_field.ts for $body and the next one, against all after those. Returns
  ;; whether any overlap. Two bodies in one spot leave a force that is not finite.
  ;;
  ;; A body at infinity must follow the last of $positions. $terms has a lane for each of the two
  ;; bodies: the strong repulsion, the weak one, a squared distance beyond which no body overlaps it,
  ;; half its width, and half its height.
  (func (export "repelFromTwo")
    (param $positions i32) (param $forces i32) (param $halves i32) (param $terms i32)
    (param $body i32) (param $end i32) (result i32)
    (local $at i32) (local $overlaps i32)
    ;; Each of these has a lane for each of the two bodies.
    (local $bodyX v128) (local $bodyY v128) (local $forceX v128) (local $forceY v128)
    (local $weak v128) (local $reach v128) (local $overlap v128)
    (local $x v128) (local $y v128) (local $multiple v128)
    (local $nextX v128) (local $nextY v128) (local $square v128) (local $repulsion v128)

    (local.set $weak (v128.load offset=16 (local.get $terms)))
    (local.set $reach (v128.load offset=32 (local.get $terms)))
    (local.set $at (i32.add (local.get $positions) (local.get $body)))
    (local.set $bodyX
      (v128.load64_lane offset=16 1 (local.get $at) (v128.load64_splat (local.get $at))))
    (local.set $bodyY
      (v128.load64_lane offset=24 1 (local.get $at) (v128.load64_splat offset=8 (local.get $at))))
    (local.set $at (i32.add (local.get $forces) (local.get $body)))
    (local.set $forceX
      (v128.load64_lane offset=16 1 (local.get $at) (v128.load64_splat (local.get $at))))
    (local.set $forceY
      (v128.load64_lane offset=24 1 (local.get $at) (v128.load64_splat offset=8 (local.get $at))))

    ;; A turn pushes the body at $at, divides for the next one, and measures the one after that, so
    ;; that nothing waits for a division. The first two turns push with a force of zero.
    (local.set $square (v128.const f64x2 inf inf))
    (local.set $repulsion (local.get $weak))
    (local.set $at (local.get $body))
    (loop $near
      (block $done
        (loop $far
          (local.set $x (f64x2.mul (local.get $x) (local.get $multiple)))
          (local.set $y (f64x2.mul (local.get $y) (local.get $multiple)))
          (local.set $forceX (f64x2.sub (local.get $forceX) (local.get $x)))
          (local.set $forceY (f64x2.sub (local.get $forceY) (local.get $y)))
          (i32.add (local.get $forces) (local.get $at))
          (v128.load (i32.add (local.get $forces) (local.get $at)))
          (f64x2.add ;; x0 y0
            (i8x16.shuffle 0 1 2 3 4 5 6 7 16 17 18 19 20 21 22 23 (local.get $x) (local.get $y)))
          (f64x2.add ;; x1 y1
            (i8x16.shuffle 8 9 10 11 12 13 14 15 24 25 26 27 28 29 30 31
              (local.get $x) (local.get $y)))
          (v128.store)
          (local.set $at (i32.add (local.get $at) (i32.const 16)))
          (br_if $done (i32.ge_u (local.get $at) (local.get $end)))

          (local.set $x (local.get $nextX))
          (local.set $y (local.get $nextY))
          (local.set $multiple (f64x2.div (local.get $repulsion) (local.get $square)))
          (local.set $repulsion (local.get $weak))

          (local.set $nextX
            (f64x2.sub
              (v128.load64_splat offset=16 (i32.add (local.get $positions) (local.get $at)))
              (local.get $bodyX)))
          (local.set $nextY
            (f64x2.sub
              (v128.load64_splat offset=24 (i32.add (local.get $positions) (local.get $at)))
              (local.get $bodyY)))
          (local.set $square
            (f64x2.add
              (f64x2.mul (local.get $nextX) (local.get $nextX))
              (f64x2.mul (local.get $nextY) (local.get $nextY))))
          (br_if $far (i32.eqz (i64x2.bitmask (f64x2.le (local.get $square) (local.get $reach))))))

        ;; The body just measured may overlap. That is rare, and kept out of the inner loop.
        (local.set $overlap
          (v128.and
            (f64x2.le (f64x2.abs (local.get $nextX))
              (f64x2.add (v128.load offset=48 (local.get $terms))
                (v128.load64_splat offset=16 (i32.add (local.get $halves) (local.get $at)))))
            (f64x2.le (f64x2.abs (local.get $nextY))
              (f64x2.add (v128.load offset=64 (local.get $terms))
                (v128.load64_splat offset=24 (i32.add (local.get $halves) (local.get $at)))))))
        (local.set $overlaps (i32.or (local.get $overlaps) (v128.any_true (local.get $overlap))))
        (local.set $repulsion
          (v128.bitselect (v128.load (local.get $terms)) (local.get $weak) (local.get $overlap)))
        (br $near)))

    (local.set $at (i32.add (local.get $forces) (local.get $body)))
    (v128.store64_lane 0 (local.get $at) (local.get $forceX))
    (v128.store64_lane offset=8 0 (local.get $at) (local.get $forceY))
    (v128.store64_lane offset=16 1 (local.get $at) (local.get $forceX))
    (v128.store64_lane offset=24 1 (local.get $at) (local.get $forceY))
    (local.get $overlaps)))
