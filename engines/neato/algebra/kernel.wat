;; neato's two hot loops, four columns at a time. Every sum takes its terms in the order of the
;; JavaScript, so the bits are the same. Run `deno task kernels` after a change.
;;
;; An array is given by its address, and a row or a column by its offset in a row of 32-bit floats,
;; which is 4 times its index. $end is the offset of the end of a row.

(module
  (import "host" "memory" (memory 1))

  ;; As addCorner in symmetric_matrix.ts.
  (func $addCorner
    (param $row i32) (param $at i32) (param $end i32) (param $vector i32) (param $product i32)
    (result f32)
    (local $own f32) (local $sum f32) (local $entry f32) (local $target i32)

    (local.set $own (f32.load (i32.add (local.get $vector) (local.get $at))))
    (local.set $sum
      (f32.mul (f32.load (i32.add (local.get $row) (local.get $at))) (local.get $own)))
    (loop $columns
      (local.set $at (i32.add (local.get $at) (i32.const 4)))
      (if (i32.lt_u (local.get $at) (local.get $end))
        (then
          (local.set $entry (f32.load (i32.add (local.get $row) (local.get $at))))
          (local.set $sum
            (f32.add (local.get $sum)
              (f32.mul (local.get $entry) (f32.load (i32.add (local.get $vector) (local.get $at))))))
          (local.set $target (i32.add (local.get $product) (local.get $at)))
          (f32.store (local.get $target)
            (f32.add (f32.load (local.get $target)) (f32.mul (local.get $entry) (local.get $own))))
          (br $columns))))
    (local.get $sum))

  ;; As addBand in symmetric_matrix.ts, for the four rows a to d, of which a is row $first.
  (func $addBand (export "addBand")
    (param $rowA i32) (param $rowB i32) (param $rowC i32) (param $rowD i32)
    (param $first i32) (param $end i32) (param $vector i32) (param $product i32)
    (local $at i32) (local $target i32) (local $sums v128) (local $factors v128)
    (local $a v128) (local $b v128) (local $c v128) (local $d v128)
    (local $ownA v128) (local $ownB v128) (local $ownC v128) (local $ownD v128)
    (local $leftAB v128) (local $leftCD v128) (local $rightAB v128) (local $rightCD v128)

    ;; The corner is widened until the columns after it come in fours.
    (local.set $at
      (i32.add (local.get $first)
        (i32.add (i32.const 16) (i32.and (local.get $end) (i32.const 15)))))

    ;; Each row's sum has a lane.
    (f32x4.splat
      (call $addCorner (local.get $rowA) (local.get $first)
        (local.get $at) (local.get $vector) (local.get $product)))
    (f32x4.replace_lane 1
      (call $addCorner (local.get $rowB) (i32.add (local.get $first) (i32.const 4))
        (local.get $at) (local.get $vector) (local.get $product)))
    (f32x4.replace_lane 2
      (call $addCorner (local.get $rowC) (i32.add (local.get $first) (i32.const 8))
        (local.get $at) (local.get $vector) (local.get $product)))
    (f32x4.replace_lane 3
      (call $addCorner (local.get $rowD) (i32.add (local.get $first) (i32.const 12))
        (local.get $at) (local.get $vector) (local.get $product)))
    (local.set $sums)

    (local.set $ownA (v128.load32_splat offset=0 (i32.add (local.get $vector) (local.get $first))))
    (local.set $ownB (v128.load32_splat offset=4 (i32.add (local.get $vector) (local.get $first))))
    (local.set $ownC (v128.load32_splat offset=8 (i32.add (local.get $vector) (local.get $first))))
    (local.set $ownD (v128.load32_splat offset=12 (i32.add (local.get $vector) (local.get $first))))

    (if (i32.lt_u (local.get $at) (local.get $end))
      (then
        (loop $columns
          (local.set $a (v128.load (i32.add (local.get $rowA) (local.get $at))))
          (local.set $b (v128.load (i32.add (local.get $rowB) (local.get $at))))
          (local.set $c (v128.load (i32.add (local.get $rowC) (local.get $at))))
          (local.set $d (v128.load (i32.add (local.get $rowD) (local.get $at))))
          (local.set $factors (v128.load (i32.add (local.get $vector) (local.get $at))))

          ;; The mirror image: each column has a lane, and takes the rows in turn.
          (local.tee $target (i32.add (local.get $product) (local.get $at)))
          (v128.load (local.get $target))
          (f32x4.add (f32x4.mul (local.get $a) (local.get $ownA)))
          (f32x4.add (f32x4.mul (local.get $b) (local.get $ownB)))
          (f32x4.add (f32x4.mul (local.get $c) (local.get $ownC)))
          (f32x4.add (f32x4.mul (local.get $d) (local.get $ownD)))
          (v128.store)

          ;; The rows' own terms are transposed, so that each row takes the columns in turn.
          (local.set $a (f32x4.mul (local.get $a) (local.get $factors)))
          (local.set $b (f32x4.mul (local.get $b) (local.get $factors)))
          (local.set $c (f32x4.mul (local.get $c) (local.get $factors)))
          (local.set $d (f32x4.mul (local.get $d) (local.get $factors)))
          (local.set $leftAB ;; a0 b0 a1 b1
            (i8x16.shuffle 0 1 2 3 16 17 18 19 4 5 6 7 20 21 22 23
              (local.get $a) (local.get $b)))
          (local.set $leftCD ;; c0 d0 c1 d1
            (i8x16.shuffle 0 1 2 3 16 17 18 19 4 5 6 7 20 21 22 23
              (local.get $c) (local.get $d)))
          (local.set $rightAB ;; a2 b2 a3 b3
            (i8x16.shuffle 8 9 10 11 24 25 26 27 12 13 14 15 28 29 30 31
              (local.get $a) (local.get $b)))
          (local.set $rightCD ;; c2 d2 c3 d3
            (i8x16.shuffle 8 9 10 11 24 25 26 27 12 13 14 15 28 29 30 31
              (local.get $c) (local.get $d)))
          (local.get $sums)
          (f32x4.add ;; a0 b0 c0 d0
            (i8x16.shuffle 0 1 2 3 4 5 6 7 16 17 18 19 20 21 22 23
              (local.get $leftAB) (local.get $leftCD)))
          (f32x4.add ;; a1 b1 c1 d1
            (i8x16.shuffle 8 9 10 11 12 13 14 15 24 25 26 27 28 29 30 31
              (local.get $leftAB) (local.get $leftCD)))
          (f32x4.add ;; a2 b2 c2 d2
            (i8x16.shuffle 0 1 2 3 4 5 6 7 16 17 18 19 20 21 22 23
              (local.get $rightAB) (local.get $rightCD)))
          (f32x4.add ;; a3 b3 c3 d3
            (i8x16.shuffle 8 9 10 11 12 13 14 15 24 25 26 27 28 29 30 31
              (local.get $rightAB) (local.get $rightCD)))
          (local.set $sums)

          (local.set $at (i32.add (local.get $at) (i32.const 16)))
          (br_if $columns (i32.lt_u (local.get $at) (local.get $end))))))

    (local.set $target (i32.add (local.get $product) (local.get $first)))
    (v128.store (local.get $target) (f32x4.add (v128.load (local.get $target)) (local.get $sums))))

  ;; Adds the bands of a SymmetricMatrix from row $first, which is at $row, up to row $stop.
  (func (export "addBands")
    (param $row i32) (param $first i32) (param $stop i32) (param $end i32)
    (param $vector i32) (param $product i32)
    (local $length i32)

    (loop $bands
      ;; Each row is packed against the one before it, which is one entry longer.
      (local.set $length (i32.sub (local.get $end) (local.get $first)))
      (call $addBand
        (local.get $row)
        (local.tee $row (i32.add (local.get $row) (i32.sub (local.get $length) (i32.const 4))))
        (local.tee $row (i32.add (local.get $row) (i32.sub (local.get $length) (i32.const 8))))
        (local.tee $row (i32.add (local.get $row) (i32.sub (local.get $length) (i32.const 12))))
        (local.get $first) (local.get $end) (local.get $vector) (local.get $product))
      (local.set $row (i32.add (local.get $row) (i32.sub (local.get $length) (i32.const 16))))
      (local.set $first (i32.add (local.get $first) (i32.const 16)))
      (br_if $bands (i32.lt_u (local.get $first) (local.get $stop)))))

  ;; As findPulls and then balanceRow, for the row $node. The axes lie one after another, from $axes
  ;; to $axesEnd. $above holds doubles.
  (func (export "findPulls")
    (param $pulls i32) (param $node i32) (param $end i32)
    (param $axes i32) (param $axesEnd i32) (param $squaredStrengths i32) (param $above i32)
    (local $at i32) (local $axis i32) (local $target i32) (local $sum f64)
    (local $gap v128) (local $square v128) (local $pull v128) (local $left v128) (local $right v128)

    (local.set $at (i32.add (local.get $node) (i32.const 4)))
    (loop $columns
      (local.set $square (v128.const f32x4 0 0 0 0))
      (local.set $axis (local.get $axes))
      (loop $dimensions
        (local.set $gap
          (f32x4.sub
            (v128.load32_splat (i32.add (local.get $axis) (local.get $node)))
            (v128.load (i32.add (local.get $axis) (local.get $at)))))
        (local.set $square
          (f32x4.add (local.get $square) (f32x4.mul (local.get $gap) (local.get $gap))))
        (local.set $axis (i32.add (local.get $axis) (local.get $end)))
        (br_if $dimensions (i32.lt_u (local.get $axis) (local.get $axesEnd))))

      ;; The strength times the nearness, which is 0 at a distance of 0.
      (f32x4.mul
        (f32x4.sqrt (v128.load (i32.add (local.get $squaredStrengths) (local.get $at))))
        (v128.and
          (f32x4.div (v128.const f32x4 1 1 1 1) (f32x4.sqrt (local.get $square)))
          (f32x4.ne (local.get $square) (v128.const f32x4 0 0 0 0))))
      ;; Lanes past the end of the row become 0, which changes no sum.
      (v128.and
        (i32x4.gt_s
          (i32x4.splat (i32.sub (local.get $end) (local.get $at)))
          (v128.const i32x4 0 4 8 12)))
      (local.set $pull)
      (v128.store (i32.add (local.get $pulls) (local.get $at)) (local.get $pull))

      (local.set $left (f64x2.promote_low_f32x4 (local.get $pull)))
      (local.set $right
        (f64x2.promote_low_f32x4
          (i8x16.shuffle 8 9 10 11 12 13 14 15 8 9 10 11 12 13 14 15
            (local.get $pull) (local.get $pull))))
      (local.get $sum)
      (f64.add (f64x2.extract_lane 0 (local.get $left)))
      (f64.add (f64x2.extract_lane 1 (local.get $left)))
      (f64.add (f64x2.extract_lane 0 (local.get $right)))
      (f64.add (f64x2.extract_lane 1 (local.get $right)))
      (local.set $sum)
      (local.set $target (i32.add (local.get $above) (i32.shl (local.get $at) (i32.const 1))))
      (v128.store (local.get $target) (f64x2.add (v128.load (local.get $target)) (local.get $left)))
      (v128.store offset=16 (local.get $target)
        (f64x2.add (v128.load offset=16 (local.get $target)) (local.get $right)))

      (local.set $at (i32.add (local.get $at) (i32.const 16)))
      (br_if $columns (i32.lt_u (local.get $at) (local.get $end))))

    (f32.store (i32.add (local.get $pulls) (local.get $node))
      (f32.demote_f64
        (f64.neg
          (f64.add
            (f64.load (i32.add (local.get $above) (i32.shl (local.get $node) (i32.const 1))))
            (local.get $sum)))))))
