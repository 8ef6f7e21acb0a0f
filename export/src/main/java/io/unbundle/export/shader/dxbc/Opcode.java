package io.unbundle.export.shader.dxbc;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An instruction of Shader Model 4 or 5.
 *
 * @param operands a letter for each operand, in upper case for a result: {@code f} float, {@code i} integer,
 *     {@code d} double, {@code b} untyped bits, {@code c} a condition that is tested against zero, and {@code r} a
 *     resource, sampler or other register without a value. Plain words are {@code n}, a number, and {@code v}, a system
 *     value. A star leaves the syntax to {@link DeclarationWriter}.
 */
record Opcode(String name, String operands, boolean opensBlock, boolean closesBlock) {
    static final int CUSTOM_DATA = 53;
    static final int FUNCTION_TABLE = 145;
    static final int INTERFACE = 146;

    /** Each line starts with the number of its first instruction. */
    private static final String TABLE = """
            0 add:Fff and:Iii break breakc:c call:r callc:cr case:i continue continuec:c cut default
            11 deriv_rtx:Ff deriv_rty:Ff discard:c div:Fff dp2:Fff dp3:Fff dp4:Fff else emit emit_then_cut
            21 endif endloop endswitch eq:Iff exp:Ff frc:Ff ftoi:If ftou:If ge:Iff iadd:Iii if:c
            32 ieq:Iii ige:Iii ilt:Iii imad:Iiii imax:Iii imin:Iii imul:IIii ine:Iii ineg:Ii ishl:Iii ishr:Iii
            43 itof:Fi label:r ld:Bir ldms:Biri log:Ff loop lt:Iff mad:Ffff min:Fff max:Fff customdata:*
            54 mov:Bb movc:Bibb mul:Fff ne:Iff nop not:Ii or:Iii resinfo:Bir ret retc:c
            64 round_ne:Ff round_ni:Ff round_pi:Ff round_z:Ff rsq:Ff
            69 sample:Bfrr sample_c:Bfrrf sample_c_lz:Bfrrf sample_l:Bfrrf sample_d:Bfrrff sample_b:Bfrrf
            75 sqrt:Ff switch:i sincos:FFf udiv:IIii ult:Iii uge:Iii umul:IIii umad:Iiii umax:Iii umin:Iii
            85 ushr:Iii utof:Fi xor:Iii
            88 dcl_resource:* dcl_constantbuffer:* dcl_sampler:* dcl_indexrange:* dcl_outputtopology:*
            93 dcl_inputprimitive:* dcl_maxout:n dcl_input:r dcl_input_sgv:rv dcl_input_siv:rv
            98 dcl_input_ps:* dcl_input_ps_sgv:* dcl_input_ps_siv:* dcl_output:r dcl_output_sgv:rv dcl_output_siv:rv
            104 dcl_temps:n dcl_indexableTemp:* dcl_globalFlags:*
            108 lod:Bfrr gather4:Bfrr samplepos:Bri sampleinfo:Br
            113 hs_decls hs_control_point_phase hs_fork_phase hs_join_phase
            117 emit_stream:r cut_stream:r emit_then_cut_stream:r fcall:* bufinfo:Br
            122 deriv_rtx_coarse:Ff deriv_rtx_fine:Ff deriv_rty_coarse:Ff deriv_rty_fine:Ff
            126 gather4_c:Bfrrf gather4_po:Bfirr gather4_po_c:Bfirrf rcp:Ff f32tof16:If f16tof32:Fi
            132 uaddc:IIii usubb:IIii countbits:Ii firstbit_hi:Ii firstbit_lo:Ii firstbit_shi:Ii
            138 ubfe:Iiii ibfe:Iiii bfi:Iiiii bfrev:Ii swapc:BBibb
            143 dcl_stream:r dcl_function_body:* dcl_function_table:* dcl_interface:*
            147 dcl_input_control_point_count:* dcl_output_control_point_count:* dcl_tessellator_domain:*
            150 dcl_tessellator_partitioning:* dcl_tessellator_output_primitive:* dcl_hs_max_tessfactor:*
            153 dcl_hs_fork_phase_instance_count:n dcl_hs_join_phase_instance_count:n dcl_thread_group:nnn
            156 dcl_uav_typed:* dcl_uav_raw:* dcl_uav_structured:* dcl_tgsm_raw:rn dcl_tgsm_structured:rnn
            161 dcl_resource_raw:r dcl_resource_structured:rn
            163 ld_uav_typed:Bir store_uav_typed:rib ld_raw:Bir store_raw:rib ld_structured:Biir store_structured:riib
            169 atomic_and:rii atomic_or:rii atomic_xor:rii atomic_cmp_store:riii atomic_iadd:rii
            174 atomic_imax:rii atomic_imin:rii atomic_umax:rii atomic_umin:rii
            178 imm_atomic_alloc:Br imm_atomic_consume:Br imm_atomic_iadd:Brii imm_atomic_and:Brii
            182 imm_atomic_or:Brii imm_atomic_xor:Brii imm_atomic_exch:Brii imm_atomic_cmp_exch:Briii
            186 imm_atomic_imax:Brii imm_atomic_imin:Brii imm_atomic_umax:Brii imm_atomic_umin:Brii sync:*
            191 dadd:Ddd dmax:Ddd dmin:Ddd dmul:Ddd deq:Idd dge:Idd dlt:Idd dne:Idd dmov:Dd dmovc:Didd dtof:Fd ftod:Df
            203 eval_snapped:Ffi eval_sample_index:Ffi eval_centroid:Ff dcl_gsinstances:n abort debug_break
            210 ddiv:Ddd dfma:Dddd drcp:Dd msad:Iiii dtoi:Id dtou:Id itod:Di utod:Di
            219 gather4_s:BIfrr gather4_c_s:BIfrrf gather4_po_s:BIfirr gather4_po_c_s:BIfirrf
            223 ld_s:BIir ldms_s:BIiri ld_uav_typed_s:BIir ld_raw_s:BIir ld_structured_s:BIiir
            228 sample_l_s:BIfrrf sample_c_lz_s:BIfrrf sample_cl_s:BIfrrf sample_b_cl_s:BIfrrff
            232 sample_d_cl_s:BIfrrfff sample_c_cl_s:BIfrrff check_access_fully_mapped:Ii""";

    private static final @Nullable Opcode[] BY_NUMBER = parseTable();

    static @Nullable Opcode of(int number) {
        return number < BY_NUMBER.length ? BY_NUMBER[number] : null;
    }

    boolean hasOwnSyntax() {
        return operands.equals("*");
    }

    boolean testsCondition() {
        return operands.startsWith("c");
    }

    private static @Nullable Opcode[] parseTable() {
        @Nullable Opcode[] opcodes = new Opcode[256];
        for (String line : TABLE.split("\n", -1)) {
            String[] entries = line.split(" ", -1);
            int first = Integer.parseInt(entries[0]);
            for (int i = 1; i < entries.length; i++) {
                String[] parts = entries[i].split(":", -1);
                String name = parts[0];
                boolean opens = Set.of("if", "else", "loop", "switch").contains(name);
                boolean closes = name.equals("else") || name.startsWith("end");
                opcodes[first + i - 1] = new Opcode(name, parts.length > 1 ? parts[1] : "", opens, closes);
            }
        }
        return opcodes;
    }
}
