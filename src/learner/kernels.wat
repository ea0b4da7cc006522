;; The network's inner loops, four floats at a time. WebAssembly rounds alike on every machine, so weights do too.
;; Arguments are byte addresses and byte lengths. A vector's length is a multiple of 32 floats.
;; A list is pairs of a row's number (i32) and a value (f32), from $list up to $end.
(module
  (import "network" "memory" (memory 1))

  ;; out = the sum of value * row
  (func (export "sumRows") (param $out i32) (param $table i32) (param $length i32) (param $list i32) (param $end i32)
    (local $done i32) (local $pair i32) (local $row i32) (local $value v128)
    (local $s0 v128) (local $s1 v128) (local $s2 v128) (local $s3 v128)
    (local $s4 v128) (local $s5 v128) (local $s6 v128) (local $s7 v128)
    (loop $blocks
      (local.set $s0 (v128.const i32x4 0 0 0 0))
      (local.set $s1 (v128.const i32x4 0 0 0 0))
      (local.set $s2 (v128.const i32x4 0 0 0 0))
      (local.set $s3 (v128.const i32x4 0 0 0 0))
      (local.set $s4 (v128.const i32x4 0 0 0 0))
      (local.set $s5 (v128.const i32x4 0 0 0 0))
      (local.set $s6 (v128.const i32x4 0 0 0 0))
      (local.set $s7 (v128.const i32x4 0 0 0 0))
      (local.set $pair (local.get $list))
      (loop $pairs
        (if (i32.lt_u (local.get $pair) (local.get $end)) (then
          (local.set $row (i32.add (local.get $table) (i32.mul (i32.load (local.get $pair)) (local.get $length))))
          (local.set $value (v128.load32_splat offset=4 (local.get $pair)))
          (local.set $s0 (f32x4.add (local.get $s0) (f32x4.mul (local.get $value) (v128.load offset=0 (local.get $row)))))
          (local.set $s1 (f32x4.add (local.get $s1) (f32x4.mul (local.get $value) (v128.load offset=16 (local.get $row)))))
          (local.set $s2 (f32x4.add (local.get $s2) (f32x4.mul (local.get $value) (v128.load offset=32 (local.get $row)))))
          (local.set $s3 (f32x4.add (local.get $s3) (f32x4.mul (local.get $value) (v128.load offset=48 (local.get $row)))))
          (local.set $s4 (f32x4.add (local.get $s4) (f32x4.mul (local.get $value) (v128.load offset=64 (local.get $row)))))
          (local.set $s5 (f32x4.add (local.get $s5) (f32x4.mul (local.get $value) (v128.load offset=80 (local.get $row)))))
          (local.set $s6 (f32x4.add (local.get $s6) (f32x4.mul (local.get $value) (v128.load offset=96 (local.get $row)))))
          (local.set $s7 (f32x4.add (local.get $s7) (f32x4.mul (local.get $value) (v128.load offset=112 (local.get $row)))))
          (local.set $pair (i32.add (local.get $pair) (i32.const 8)))
          (br $pairs))))
      (v128.store offset=0 (local.get $out) (local.get $s0))
      (v128.store offset=16 (local.get $out) (local.get $s1))
      (v128.store offset=32 (local.get $out) (local.get $s2))
      (v128.store offset=48 (local.get $out) (local.get $s3))
      (v128.store offset=64 (local.get $out) (local.get $s4))
      (v128.store offset=80 (local.get $out) (local.get $s5))
      (v128.store offset=96 (local.get $out) (local.get $s6))
      (v128.store offset=112 (local.get $out) (local.get $s7))
      (local.set $out (i32.add (local.get $out) (i32.const 128)))
      (local.set $table (i32.add (local.get $table) (i32.const 128)))
      (br_if $blocks (i32.lt_u (local.tee $done (i32.add (local.get $done) (i32.const 128))) (local.get $length)))))

  ;; row += value * vector
  (func (export "addToRows") (param $vector i32) (param $table i32) (param $length i32) (param $list i32) (param $end i32)
    (local $done i32) (local $pair i32) (local $row i32) (local $value v128)
    (local $v0 v128) (local $v1 v128) (local $v2 v128) (local $v3 v128)
    (local $v4 v128) (local $v5 v128) (local $v6 v128) (local $v7 v128)
    (loop $blocks
      (local.set $v0 (v128.load offset=0 (local.get $vector)))
      (local.set $v1 (v128.load offset=16 (local.get $vector)))
      (local.set $v2 (v128.load offset=32 (local.get $vector)))
      (local.set $v3 (v128.load offset=48 (local.get $vector)))
      (local.set $v4 (v128.load offset=64 (local.get $vector)))
      (local.set $v5 (v128.load offset=80 (local.get $vector)))
      (local.set $v6 (v128.load offset=96 (local.get $vector)))
      (local.set $v7 (v128.load offset=112 (local.get $vector)))
      (local.set $pair (local.get $list))
      (loop $pairs
        (if (i32.lt_u (local.get $pair) (local.get $end)) (then
          (local.set $row (i32.add (local.get $table) (i32.mul (i32.load (local.get $pair)) (local.get $length))))
          (local.set $value (v128.load32_splat offset=4 (local.get $pair)))
          (v128.store offset=0 (local.get $row)
            (f32x4.add (v128.load offset=0 (local.get $row)) (f32x4.mul (local.get $value) (local.get $v0))))
          (v128.store offset=16 (local.get $row)
            (f32x4.add (v128.load offset=16 (local.get $row)) (f32x4.mul (local.get $value) (local.get $v1))))
          (v128.store offset=32 (local.get $row)
            (f32x4.add (v128.load offset=32 (local.get $row)) (f32x4.mul (local.get $value) (local.get $v2))))
          (v128.store offset=48 (local.get $row)
            (f32x4.add (v128.load offset=48 (local.get $row)) (f32x4.mul (local.get $value) (local.get $v3))))
          (v128.store offset=64 (local.get $row)
            (f32x4.add (v128.load offset=64 (local.get $row)) (f32x4.mul (local.get $value) (local.get $v4))))
          (v128.store offset=80 (local.get $row)
            (f32x4.add (v128.load offset=80 (local.get $row)) (f32x4.mul (local.get $value) (local.get $v5))))
          (v128.store offset=96 (local.get $row)
            (f32x4.add (v128.load offset=96 (local.get $row)) (f32x4.mul (local.get $value) (local.get $v6))))
          (v128.store offset=112 (local.get $row)
            (f32x4.add (v128.load offset=112 (local.get $row)) (f32x4.mul (local.get $value) (local.get $v7))))
          (local.set $pair (i32.add (local.get $pair) (i32.const 8)))
          (br $pairs))))
      (local.set $vector (i32.add (local.get $vector) (i32.const 128)))
      (local.set $table (i32.add (local.get $table) (i32.const 128)))
      (br_if $blocks (i32.lt_u (local.tee $done (i32.add (local.get $done) (i32.const 128))) (local.get $length)))))

  ;; out[the row's number] += row . vector
  (func (export "dotRows")
    (param $out i32) (param $vector i32) (param $table i32) (param $length i32) (param $list i32) (param $end i32)
    (local $row i32) (local $at i32) (local $stop i32) (local $cell i32) (local $even v128) (local $odd v128)
    (local.set $stop (i32.add (local.get $vector) (local.get $length)))
    (loop $pairs
      (if (i32.lt_u (local.get $list) (local.get $end)) (then
        (local.set $row (i32.add (local.get $table) (i32.mul (i32.load (local.get $list)) (local.get $length))))
        (local.set $cell (i32.add (local.get $out) (i32.shl (i32.load (local.get $list)) (i32.const 2))))
        (local.set $at (local.get $vector))
        (local.set $even (local.tee $odd (v128.const i32x4 0 0 0 0)))
        (loop $floats
          (local.set $even (f32x4.add (local.get $even)
            (f32x4.mul (v128.load offset=0 (local.get $row)) (v128.load offset=0 (local.get $at)))))
          (local.set $odd (f32x4.add (local.get $odd)
            (f32x4.mul (v128.load offset=16 (local.get $row)) (v128.load offset=16 (local.get $at)))))
          (local.set $even (f32x4.add (local.get $even)
            (f32x4.mul (v128.load offset=32 (local.get $row)) (v128.load offset=32 (local.get $at)))))
          (local.set $odd (f32x4.add (local.get $odd)
            (f32x4.mul (v128.load offset=48 (local.get $row)) (v128.load offset=48 (local.get $at)))))
          (local.set $row (i32.add (local.get $row) (i32.const 64)))
          (br_if $floats (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 64))) (local.get $stop))))
        (local.set $even (f32x4.add (local.get $even) (local.get $odd)))
        (f32.store (local.get $cell) (f32.add (f32.load (local.get $cell)) (f32.add
          (f32.add (f32x4.extract_lane 0 (local.get $even)) (f32x4.extract_lane 1 (local.get $even)))
          (f32.add (f32x4.extract_lane 2 (local.get $even)) (f32x4.extract_lane 3 (local.get $even))))))
        (local.set $list (i32.add (local.get $list) (i32.const 8)))
        (br $pairs)))))

  ;; Lists the floats above 0, numbered from $number, and returns the list's end.
  (func (export "listPositive") (param $vector i32) (param $length i32) (param $list i32) (param $number i32) (result i32)
    (local $stop i32) (local $bits i32)
    (local.set $stop (i32.add (local.get $vector) (local.get $length)))
    (loop $floats
      (i32.store (local.get $list) (local.get $number))
      (i32.store offset=4 (local.get $list) (local.tee $bits (i32.load (local.get $vector))))
      (local.set $list (i32.add (local.get $list) (i32.shl (i32.gt_s (local.get $bits) (i32.const 0)) (i32.const 3))))
      (local.set $number (i32.add (local.get $number) (i32.const 1)))
      (br_if $floats (i32.lt_u (local.tee $vector (i32.add (local.get $vector) (i32.const 4))) (local.get $stop))))
    (local.get $list))

  ;; gate . max(0, action + shift), where shift is the $length bytes after gate
  (func (export "score") (param $action i32) (param $gate i32) (param $length i32) (result f32)
    (local $stop i32) (local $sum v128)
    (local.set $stop (i32.add (local.get $action) (local.get $length)))
    (loop $floats
      (local.set $sum (f32x4.add (local.get $sum) (f32x4.mul (v128.load (local.get $gate))
        (f32x4.pmax (v128.const i32x4 0 0 0 0)
          (f32x4.add (v128.load (local.get $action)) (v128.load (i32.add (local.get $gate) (local.get $length))))))))
      (local.set $gate (i32.add (local.get $gate) (i32.const 16)))
      (br_if $floats (i32.lt_u (local.tee $action (i32.add (local.get $action) (i32.const 16))) (local.get $stop))))
    (f32.add
      (f32.add (f32x4.extract_lane 0 (local.get $sum)) (f32x4.extract_lane 1 (local.get $sum)))
      (f32.add (f32x4.extract_lane 2 (local.get $sum)) (f32x4.extract_lane 3 (local.get $sum)))))

  ;; The gradient of score, times $slope. That of gate and shift is added at $into, and that of action replaces action.
  (func (export "scoreGradient") (param $action i32) (param $gate i32) (param $length i32) (param $into i32) (param $slope f32)
    (local $stop i32) (local $shift i32) (local $unit v128) (local $back v128)
    (local.set $stop (i32.add (local.get $action) (local.get $length)))
    (loop $floats
      (local.set $unit (f32x4.pmax (v128.const i32x4 0 0 0 0)
        (f32x4.add (v128.load (local.get $action)) (v128.load (i32.add (local.get $gate) (local.get $length))))))
      (local.set $back (v128.and (f32x4.gt (local.get $unit) (v128.const i32x4 0 0 0 0))
        (f32x4.mul (f32x4.splat (local.get $slope)) (v128.load (local.get $gate)))))
      (v128.store (local.get $into)
        (f32x4.add (v128.load (local.get $into)) (f32x4.mul (f32x4.splat (local.get $slope)) (local.get $unit))))
      (local.set $shift (i32.add (local.get $into) (local.get $length)))
      (v128.store (local.get $shift) (f32x4.add (v128.load (local.get $shift)) (local.get $back)))
      (v128.store (local.get $action) (local.get $back))
      (local.set $gate (i32.add (local.get $gate) (i32.const 16)))
      (local.set $into (i32.add (local.get $into) (i32.const 16)))
      (br_if $floats (i32.lt_u (local.tee $action (i32.add (local.get $action) (i32.const 16))) (local.get $stop)))))

  ;; One step of RMSProp, which also clears the gradient and moves a running mean of the weights. The gradient, its mean
  ;; square and that running mean lie 1, 2 and 3 times $apart after the weights.
  (func (export "step") (param $weights i32) (param $stop i32) (param $apart i32)
    (param $rate f32) (param $squareShare f32) (param $floor f32) (param $meanShare f32)
    (local $at i32) (local $gradient v128) (local $square v128) (local $weight v128)
    (loop $floats
      (if (i32.lt_u (local.get $weights) (local.get $stop)) (then
        (local.set $gradient (v128.load (local.tee $at (i32.add (local.get $weights) (local.get $apart)))))
        (v128.store (local.get $at) (v128.const i32x4 0 0 0 0))
        (local.set $square (v128.load (local.tee $at (i32.add (local.get $at) (local.get $apart)))))
        (local.set $square (f32x4.add (local.get $square) (f32x4.mul (f32x4.splat (local.get $squareShare)) (f32x4.sub
          (f32x4.add (f32x4.mul (local.get $gradient) (local.get $gradient)) (f32x4.splat (local.get $floor)))
          (local.get $square)))))
        (v128.store (local.get $at) (local.get $square))
        (local.set $weight (f32x4.sub (v128.load (local.get $weights))
          (f32x4.div (f32x4.mul (f32x4.splat (local.get $rate)) (local.get $gradient)) (f32x4.sqrt (local.get $square)))))
        (v128.store (local.get $weights) (local.get $weight))
        (local.set $at (i32.add (local.get $at) (local.get $apart)))
        (v128.store (local.get $at) (f32x4.add (v128.load (local.get $at))
          (f32x4.mul (f32x4.splat (local.get $meanShare)) (f32x4.sub (local.get $weight) (v128.load (local.get $at))))))
        (local.set $weights (i32.add (local.get $weights) (i32.const 16)))
        (br $floats))))))
