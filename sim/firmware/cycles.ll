; The clock's two hooks. cycles.py fills in the capitals, and lays out the words of %clock.

; Counts a basic block, or pauses before it. It pauses only where a jump lands, because that is
; never inside an IT block, from which the emulator cannot resume.
define void @on_block(ptr %uc, i64 %address, i32 %size32, ptr %clock) {
  %now_at = getelementptr i64, ptr %clock, i64 $NOW
  %deadline_at = getelementptr i64, ptr %clock, i64 $DEADLINE
  %paused_at = getelementptr i64, ptr %clock, i64 $PAUSED_AT
  %pass_once_at = getelementptr i64, ptr %clock, i64 $PASS_ONCE
  %last_end_at = getelementptr i64, ptr %clock, i64 $LAST_END
  %measure_at = getelementptr i64, ptr %clock, i64 $MEASURE
  %lines_at = getelementptr i64, ptr %clock, i64 $LINES
  %oldest_at = getelementptr i64, ptr %clock, i64 $OLDEST
  %blocks_at = getelementptr i64, ptr %clock, i64 $BLOCKS
  %size = zext i32 %size32 to i64
  %in_flash = icmp ult i64 %address, $FLASH_SIZE
  br i1 %in_flash, label %look, label %done
look:
  %half = lshr i64 %address, 1
  %slot = getelementptr i64, ptr %blocks_at, i64 %half
  %known = load i64, ptr %slot
  %last_end = load i64, ptr %last_end_at
  %jumped = icmp ne i64 %address, %last_end
  %once = load i64, ptr %pass_once_at
  %passes = icmp eq i64 %once, %address
  br i1 %passes, label %pass, label %decide
pass:
  store i64 0, ptr %pass_once_at
  br label %count
decide:
  %now = load i64, ptr %now_at
  %deadline = load i64, ptr %deadline_at
  %late = icmp sge i64 %now, %deadline
  %due = and i1 %late, %jumped
  %watched = icmp uge i64 %known, $WATCHED
  %pauses = or i1 %watched, %due
  br i1 %pauses, label %pause, label %count
pause:
  store i64 %address, ptr %paused_at
  call i32 inttoptr (i64 $STOP to ptr)(ptr %uc)
  ret void
count:
  %upper = lshr i64 %known, 16
  %known_size = and i64 %upper, 65535
  %is_new = icmp ne i64 %known_size, %size
  br i1 %is_new, label %measure, label %add
measure:
  %measurer = load ptr, ptr %measure_at
  call void %measurer(i64 %address, i64 %size)
  br label %add
add:
  %measured = load i64, ptr %slot
  %own = and i64 %measured, 65535
  %jump = select i1 %jumped, i64 $JUMP, i64 0
  %base = add i64 %own, %jump
  %end = add i64 %address, %size
  store i64 %end, ptr %last_end_at
  %first = lshr i64 %address, 4
  br label %fetch
fetch: ; each 16-byte line of the block, through the flash cache
  %line = phi i64 [%first, %add], [%next, %fetched]
  %so_far = phi i64 [%base, %add], [%cycles, %fetched]
  %set = and i64 %line, 63
  %ways = getelementptr [4 x i64], ptr %lines_at, i64 %set
  %cached = load <4 x i64>, ptr %ways, align 8
  %one = insertelement <4 x i64> poison, i64 %line, i32 0
  %four = shufflevector <4 x i64> %one, <4 x i64> poison, <4 x i32> zeroinitializer
  %matches = icmp eq <4 x i64> %cached, %four
  %bits = bitcast <4 x i1> %matches to i4
  %hit = icmp ne i4 %bits, 0
  br i1 %hit, label %fetched, label %miss
miss:
  %turn_at = getelementptr i64, ptr %oldest_at, i64 %set
  %oldest = load i64, ptr %turn_at
  %way = and i64 %oldest, 3
  %way_at = getelementptr i64, ptr %ways, i64 %way
  store i64 %line, ptr %way_at
  %younger = add i64 %oldest, 1
  store i64 %younger, ptr %turn_at
  %slower = add i64 %so_far, $MISS
  br label %fetched
fetched:
  %cycles = phi i64 [%so_far, %fetch], [%slower, %miss]
  %next = add i64 %line, 1
  %next_byte = shl i64 %next, 4
  %more = icmp ult i64 %next_byte, %end
  br i1 %more, label %fetch, label %spend
spend:
  %before = load i64, ptr %now_at
  %after = add i64 %before, %cycles
  store i64 %after, ptr %now_at
  br label %done
done:
  ret void
}

; Answers a read of the real-time counter's registers.
define i64 @read_rtc(ptr %uc, i64 %offset, i32 %size, ptr %clock) {
  %now_at = getelementptr i64, ptr %clock, i64 $NOW
  %hurry_at = getelementptr i64, ptr %clock, i64 $HURRY
  %epoch_at = getelementptr i64, ptr %clock, i64 $EPOCH
  %rtc_at = getelementptr i64, ptr %clock, i64 $RTC
  %is_count = icmp eq i64 %offset, $RTC_COUNT
  br i1 %is_count, label %count, label %other
count:
  %before = load i64, ptr %now_at
  %hurry = load i64, ptr %hurry_at
  %now = add i64 %before, %hurry
  store i64 %now, ptr %now_at
  %epoch = load i64, ptr %epoch_at
  %since = sub i64 %now, %epoch
  %scaled = mul i64 %since, $RTC_COUNTS_PER_SECOND
  %counts = udiv i64 %scaled, $CYCLES_PER_SECOND
  ret i64 %counts
other:
  %at = getelementptr i8, ptr %rtc_at, i64 %offset
  %word = load i64, ptr %at, align 1
  %bytes = zext i32 %size to i64
  %width = shl i64 %bytes, 3
  %above = shl i64 -1, %width
  %mask = xor i64 %above, -1
  %value = and i64 %word, %mask
  ret i64 %value
}
